// One sheet of the kit. It has a picture only while it is in view, so that a thousand cost no more than three.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { discardCanvas, renderForScreen } from "../pdf";
import { reportPreviewFailure, preview } from "../preview-state";

export function useInView(element: RefObject<HTMLElement | null>, rootMargin = "0px"): boolean {
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver((seen) => setInView(seen.at(-1)?.isIntersecting ?? false), { rootMargin });
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [element, rootMargin]);
  return isInView;
}

function useWidth(element: RefObject<HTMLElement | null>, isWanted: boolean): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => setWidth(element.current?.clientWidth ?? 0));
    if (element.current && isWanted) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [element, isWanted]);
  return isWanted ? width : 0;
}

export function Sheet({ number, waitMs = 0 }: { number: number; waitMs?: number }) {
  const frame = useRef<HTMLSpanElement>(null);
  const width = useWidth(frame, useInView(frame));
  const made = preview.value;
  useLayoutEffect(() => {
    const paper = frame.current;
    if (!paper || !made || number > made.of.summary.sheets.length) return;
    paper.ariaBusy = String(width > 0);
    if (!width) {
      discardCanvas(paper.querySelector("canvas"));
      return;
    }
    const stop = new AbortController();
    const show = (canvas: HTMLCanvasElement) => {
      discardCanvas(stop.signal.aborted ? canvas : paper.querySelector("canvas"));
      if (stop.signal.aborted) return;
      paper.append(canvas);
      paper.ariaBusy = "false";
    };
    const fail = (failure: unknown) => {
      if (!stop.signal.aborted) reportPreviewFailure(made.of, failure);
    };
    const timer = setTimeout(() => void renderForScreen(made.pdf, number, width, stop.signal).then(show, fail), waitMs);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [made, number, width, waitMs]);
  return <span ref={frame} class="sheet" style={{ aspectRatio: made?.of.summary.size.join(" / ") }} />;
}
