// Opens a PDF with pdf.js, and renders its pages on canvases. Phones won't show a PDF inside a web page.
import type { PDFDocumentProxy, PDFWorker } from "pdfjs-dist";
import { loadSiteFile, scriptUrl, startWorker } from "./site-files";

type Library = typeof import("pdfjs-dist");

const MOST_PIXELS_PER_CSS_PX = 2; // More would cost memory, and wouldn't show.
const SMALL_SHEET_CSS_PX = 400; // A narrower sheet gets the most, since pdf.js draws no line thinner than a pixel.

interface Viewer {
  library: Library;
  worker: PDFWorker;
  /** Rejects if the worker fails, which pdf.js would wait out for ever. */
  crash: Promise<never>;
}

let loading: Promise<Viewer> | undefined;

/**
 * Downloads and starts pdf.js and its worker, once. The downloads wait for the promise `after`, if there is one. After
 * a failure, the next call tries again.
 */
export function loadPdfJs(after?: Promise<unknown>): Promise<Viewer> {
  if (loading) return loading;
  loading = Promise.all([loadSiteFile("pdf.js", after), loadSiteFile("pdf-worker.js", after)]).then(
    async ([main, script]) => {
      const port = startWorker(script);
      const crash = new Promise<never>((_, reject) => port.addEventListener("error", reject));
      crash.catch(() => (loading = undefined));
      const library = (await import(scriptUrl(main))) as Library;
      return { library, worker: library.PDFWorker.create({ port }), crash };
    },
  );
  loading.catch(() => (loading = undefined));
  return loading;
}

/** Opens a PDF file with pdf.js, loading that first if need be. The caller must destroy the result. */
export async function openPdf(file: Blob): Promise<PDFDocumentProxy> {
  const [{ library, worker, crash }, data] = await Promise.all([loadPdfJs(), file.arrayBuffer()]);
  // Letters are drawn as outlines. Each kit has fonts of its own, and loading one lays the whole page out again.
  const options = { data, worker, isEvalSupported: false, useWasm: false, disableFontFace: true };
  return Promise.race([library.getDocument(options).promise, crash]);
}

/**
 * Renders a page of a PDF on a new canvas, sharp enough to be shown `cssWidth` CSS pixels wide on this screen.
 * Pages count from 1. Rejects if `stop` is aborted.
 */
export function renderForScreen(
  pdf: PDFDocumentProxy,
  pageNumber: number,
  cssWidth: number,
  stop: AbortSignal,
): Promise<HTMLCanvasElement> {
  const isSmall = cssWidth < SMALL_SHEET_CSS_PX;
  const pixelsPerCssPx = isSmall ? MOST_PIXELS_PER_CSS_PX : Math.min(MOST_PIXELS_PER_CSS_PX, devicePixelRatio);
  return renderPage(pdf, pageNumber, cssWidth * pixelsPerCssPx, stop);
}

/** Renders a page of a PDF on a new canvas that is `widthPx` wide. Pages count from 1. Rejects if `stop` is aborted. */
export async function renderPage(
  pdf: PDFDocumentProxy,
  pageNumber: number,
  widthPx: number,
  stop?: AbortSignal,
): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(pageNumber);
  stop?.throwIfAborted();
  const viewport = page.getViewport({ scale: widthPx / page.getViewport({ scale: 1 }).width });
  const canvas = document.createElement("canvas");
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  // With the intent "display", pdf.js would wait for an animation frame between its steps.
  const task = page.render({ canvas, viewport, intent: "print" });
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

/** Removes a canvas from the page and frees its pixels at once, since the garbage collector is slow to. */
export function discardCanvas(canvas: HTMLCanvasElement | null): void {
  if (canvas) canvas.width = canvas.height = 0;
  canvas?.remove();
}
