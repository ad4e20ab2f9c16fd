// Opens a kit with pdf.js, and paints its sheets. Phones won't show a PDF within a page.
import type { PDFDocumentProxy, PDFWorker } from "pdfjs-dist";
import { download, startWorker } from "./downloads";

type Library = typeof import("pdfjs-dist");

const SHARPEST = 2; // pixels to a CSS pixel: more costs memory, and doesn't show
const SMALL = 400; // across. It is drawn sharper, since pdf.js draws no line thinner than a pixel

let loading: Promise<[Library, PDFWorker]> | undefined;

/** A failed attempt is forgotten, so that the next tries afresh. */
export function loadViewer(): Promise<[Library, PDFWorker]> {
  loading ??= Promise.all([download("pdf.js"), startWorker("pdf-worker.js")]).then(async ([script, port]) => {
    const library = (await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))) as Library;
    return [library, library.PDFWorker.create({ port })];
  });
  loading.catch(() => (loading = undefined));
  return loading;
}

export async function openPdf(data: Uint8Array): Promise<PDFDocumentProxy> {
  const [library, worker] = await loadViewer();
  return library.getDocument({ data, worker, isEvalSupported: false, useWasm: false }).promise;
}

/** On a new canvas, so that the old sheet can stay in view until this one is whole. */
export async function paint(
  pdf: PDFDocumentProxy,
  number: number,
  width: number,
  stop: AbortSignal,
): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  stop.throwIfAborted();
  const pixels = width * (width < SMALL ? SHARPEST : Math.min(SHARPEST, devicePixelRatio));
  const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width });
  const canvas = document.createElement("canvas");
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  const task = page.render({ canvas, viewport });
  stop.addEventListener("abort", () => task.cancel());
  try {
    await task.promise;
    return canvas;
  } catch (failure) {
    discard(canvas);
    throw failure;
  } finally {
    page.cleanup();
  }
}

/** Frees its pixels now. The garbage collector is in no hurry to. */
export function discard(canvas: HTMLCanvasElement | null): void {
  if (canvas) canvas.width = canvas.height = 0;
  canvas?.remove();
}
