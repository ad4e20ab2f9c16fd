// One sheet of the kit. It has a canvas only while it is in view, so that a thousand cost no more than three.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../description";
import { lastSheet } from "../last-sheet";
import { discardCanvas, renderForScreen } from "../pdfjs";
import { isSheetHidden, preview, reportPreviewFailure } from "../preview-state";

/** A hook that returns whether an element is on screen. `rootMargin` grows or shrinks the area that counts. */
export function useInView(element: RefObject<HTMLElement | null>, rootMargin = "0px"): boolean {
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false), {
      rootMargin,
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, rootMargin]);
  return isInView;
}

/** A hook that returns an element's width in CSS pixels, or 0, without measuring, while `isWanted` is false. */
function useWidth(element: RefObject<HTMLElement | null>, isWanted: boolean): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(element.current?.clientWidth ?? 0));
    if (element.current && isWanted) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, isWanted]);
  return isWanted ? width : 0;
}

interface SheetProps {
  /** From 1. */
  number: number;
  /** How long to wait before rendering it, after it comes into view or the kit changes. */
  waitMs?: number;
}

/** A sheet of the previewed kit. One that would give a secret away is never rendered, and has a cover in its place. */
export function Sheet(props: SheetProps) {
  if (!isSheetHidden(props.number)) return <RenderedSheet {...props} />;
  return (
    <span class="sheet covered" style={{ aspectRatio: preview.value?.of.summary.size.join(" / ") }}>
      <b>{say("hidden-sheet")}</b>
    </span>
  );
}

/** A picture of a sheet. When the kit changes, the old picture stays until the new one is complete. */
function RenderedSheet({ number, waitMs = 0 }: SheetProps) {
  const frame = useRef<HTMLSpanElement>(null);
  const width = useWidth(frame, useInView(frame));
  const shown = preview.value;
  useLayoutEffect(() => {
    const paper = frame.current;
    if (!paper || !shown || number > shown.of.summary.sheets.length) return;
    paper.ariaBusy = String(width > 0);
    if (!width) {
      discardCanvas(paper.querySelector("canvas"));
      return;
    }
    const stop = new AbortController();
    const show = (canvas: HTMLCanvasElement) => {
      if (stop.signal.aborted) {
        discardCanvas(canvas);
        return;
      }
      discardCanvas(paper.querySelector("canvas"));
      paper.append(canvas);
      paper.ariaBusy = "false";
    };
    const fail = (failure: unknown) => {
      if (!stop.signal.aborted) reportPreviewFailure(shown.of, failure);
    };
    const timer = setTimeout(
      () => void renderForScreen(shown.pdf, number, width, stop.signal).then(show, fail),
      waitMs,
    );
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [shown, number, width, waitMs]);
  // The picture from the last visit stays until the canvas covers it.
  const background = number === 1 && lastSheet.value ? `white url(${lastSheet.value}) center / cover` : undefined;
  return <span ref={frame} class="sheet" style={{ aspectRatio: shown?.of.summary.size.join(" / "), background }} />;
}
