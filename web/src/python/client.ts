// Sends requests to Python, one at a time. Python is started for the first request, and again after it has stopped.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { description } from "../description";
import { browsersCountry, browsersLanguage, browsersZone } from "../language";
import { loadPdfJs } from "../pdfjs";
import { loadSiteFile, NotFetched } from "../site-files";
import { downloadPython, Process, WouldNotStart } from "./process";
import type { Draft, PageWord, Requests, Wanted } from "./protocol";
import { supply } from "./supplies";

type Verb = keyof Requests;

const FILE_READER_PACKS = ["chardet.xz", "workbooks.xz", "pypdf.xz"];

/** Whether Python is loaded and ready for requests. */
export const hasStarted = signal(false);
/** The number of the sheet that Python is drawing, or 0 while it draws none. */
export const sheetInHand = signal(0);
/** The key of the sentence that says why Python isn't working, or null while it is. */
export const trouble = signal<PageWord | null>(null);

let process: Process | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Sends a request to Python once the earlier ones have finished, and returns its result. */
export function ask<V extends Verb>(verb: V, args: Parameters<Requests[V]>[0]): Promise<ReturnType<Requests[V]>> {
  return enqueue((python) => askUntilAnswered(python, verb, args));
}

/** Sends one of the requests that draw a PDF, and returns its result together with that PDF. */
export function draw<V extends "draw" | "picture">(
  verb: V,
  draft: Draft,
): Promise<{ reply: ReturnType<Requests[V]>; file: Blob }> {
  return enqueue(async (python) => {
    const drawing = askUntilAnswered<ReturnType<Requests[V]>>(python, verb, { draft });
    const reply = await drawing.finally(() => (sheetInHand.value = 0));
    const pdf = await python.run((worker) => worker.pdf());
    return { reply, file: new Blob([pdf], { type: "application/pdf" }) };
  });
}

/** Returns the key of the sentence that tells the host why a request to Python failed. */
export function troubleFrom(failure: unknown): PageWord {
  if (failure instanceof WouldNotStart) return "would-not-start";
  if (!(failure instanceof NotFetched)) return "stopped";
  if (failure.message === "icalendar.xz") return "calendar-needs-connection";
  return FILE_READER_PACKS.includes(failure.message) ? "reader-needs-connection" : "load-failed";
}

/** Runs a task with a started Python, after all the tasks that were queued before it. */
function enqueue<Result>(task: (python: Process) => Promise<Result>): Promise<Result> {
  const result = queue.then(startPython).then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** Returns the running Python. If there is none, it downloads and starts one, with printkit and the first fonts. */
async function startPython(): Promise<Process> {
  if (process && !process.isStopped) return process;
  hasStarted.value = false;
  // Each download waits for an earlier one, so that it arrives while Python is busy unpacking that.
  const python = downloadPython();
  const libraries = loadSiteFile("libraries.xz", python);
  const printkit = loadSiteFile("printkit.xz", python);
  const fonts = loadSiteFile("fonts.xz", libraries);
  loadPdfJs(fonts).catch(() => undefined); // it is tried again, and reported, when a kit needs it
  process = await Process.start(python, () => (trouble.value = "stopped"));
  await process.unpack(libraries);
  await process.unpack(printkit);
  const onSheet = proxy((sheet: number) => (sheetInHand.value = sheet));
  await process.run((worker) => worker.begin(browsersLanguage, browsersCountry, browsersZone, onSheet));
  await process.unpack(fonts);
  hasStarted.value = true;
  return process;
}

/**
 * Sends one request, and repeats it after supplying each thing that Python wants, until there is a result.
 * Python is told of a pack that can't be fetched, so that it can name the field that asked for it.
 */
async function askUntilAnswered<Result>(python: Process, verb: Verb, args: object): Promise<Result> {
  const request = JSON.stringify(args);
  const unfetched: string[] = [];
  for (;;) {
    const { language } = description.peek();
    const reply = await python.run((worker) => worker.ask(verb, request, unfetched.join(" "), language));
    const { result, wanted } = JSON.parse(reply) as { result: Result; wanted?: Wanted };
    if (!wanted) return result;
    if (wanted.kind !== "pack") {
      const supplied = await supply(wanted);
      await python.run((worker) => worker.supply(wanted.kind, wanted.name, supplied));
      continue;
    }
    if (unfetched.includes(wanted.name)) throw new NotFetched(`${wanted.name}.xz`);
    const pack = await loadSiteFile(`${wanted.name}.xz`).catch(() => null);
    if (pack) await python.run((worker) => worker.unpack(pack));
    else unfetched.push(wanted.name);
  }
}
