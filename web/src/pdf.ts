// Opens a kit with pdf.js, and paints its sheets. Phones won't show a PDF within a page.
import type { PDFDocumentProxy, PDFWorker } from "pdfjs-dist";
import { scriptUrl, download, startWorker } from "./downloads";

type Library = typeof import("pdfjs-dist");

const MOST_PIXELS_PER_CSS_PX = 2; // pixels to a CSS pixel: more costs memory, and doesn't show
const SMALL_SHEET_CSS_PX = 400; // across. It is drawn sharper, since pdf.js draws no line thinner than a pixel

interface Viewer {
  library: Library;
  worker: PDFWorker;
  /** Rejects if the worker fails, which pdf.js would wait out for ever. */
  crash: Promise<never>;
}

let loading: Promise<Viewer> | undefined;

/** A failed attempt is forgotten, so that the next tries afresh. */
export function loadViewer(after?: Promise<unknown>): Promise<Viewer> {
  if (loading) return loading;
  loading = Promise.all([download("pdf.js", after), download("pdf-worker.js", after)]).then(async ([main, script]) => {
    const port = startWorker(script);
    const crash = new Promise<never>((_, reject) => port.addEventListener("error", reject));
    crash.catch(() => (loading = undefined));
    const library = (await import(scriptUrl(main))) as Library;
    return { library, worker: library.PDFWorker.create({ port }), crash };
  });
  loading.catch(() => (loading = undefined));
  return loading;
}

export async function openPdf(file: Blob): Promise<PDFDocumentProxy> {
  const [{ library, worker, crash }, data] = await Promise.all([loadViewer(), file.arrayBuffer()]);
  // Letters are drawn as outlines. Each kit has fonts of its own, and loading one makes the whole page be laid out again.
  const options = { data, worker, isEvalSupported: false, useWasm: false, disableFontFace: true };
  return Promise.race([library.getDocument(options).promise, crash]);
}

/** On a new canvas, so that the old sheet can stay in view until this one is whole. */
export function renderForScreen(
  pdf: PDFDocumentProxy,
  number: number,
  width: number,
  stop: AbortSignal,
): Promise<HTMLCanvasElement> {
  return renderPage(
    pdf,
    number,
    width * (width < SMALL_SHEET_CSS_PX ? MOST_PIXELS_PER_CSS_PX : Math.min(MOST_PIXELS_PER_CSS_PX, devicePixelRatio)),
    stop,
  );
}

export async function renderPage(
  pdf: PDFDocumentProxy,
  number: number,
  pixels: number,
  stop?: AbortSignal,
): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  stop?.throwIfAborted();
  const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width });
  const canvas = document.createElement("canvas");
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  const task = page.render({ canvas, viewport, intent: "print" }); // for the screen, it waits a frame between steps
  stop?.addEventListener("abort", () => task.cancel());
  try {
    await task.promise;
    return canvas;
  } catch (failure) {
    discardCanvas(canvas);
    throw failure;
  } finally {
    page.cleanup();
  }
}

/** Frees its pixels now. The garbage collector is in no hurry to. */
export function discardCanvas(canvas: HTMLCanvasElement | null): void {
  if (canvas) canvas.width = canvas.height = 0;
  canvas?.remove();
}
