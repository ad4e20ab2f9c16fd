// Sends requests to Python, one at a time. Python is started for the first request, and again after it has stopped.
import { signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import { description } from "../description";
import { browsersCountry, browsersLanguage, browsersZone } from "../language";
import { loadPdfJs } from "../pdfjs";
import { loadSiteFile, NotFetched, PAGE_URL } from "../site-files";
import { downloadPython, Process, WouldNotStart } from "./process";
import type { Draft, PageWord, Requests, Wanted } from "./protocol";
import { supply } from "./supplies";
import type { PythonWorker, Supply } from "./worker";

type Verb = keyof Requests;
/** Hands Python something that it wanted. */
type Delivery = (worker: Remote<PythonWorker>) => Promise<void>;

const FILE_READER_PACKS = ["chardet.xz", "workbooks.xz", "pypdf.xz"];

/** Whether Python is loaded and ready for requests. */
export const hasStarted = signal(false);
/** The number of the sheet that Python is drawing, or 0 while it draws none. */
export const sheetInHand = signal(0);
/** The key of the sentence that says why Python isn't working, or null while it is. */
export const trouble = signal<PageWord | null>(null);

/** The supplies that are being made, so that a newer request can take over an abandoned one's. */
const suppliesInProgress = new Map<string, Promise<Supply>>();
let process: Process | undefined;
let queue: Promise<unknown> = Promise.resolve();

/**
 * Sends a request to Python once the earlier ones have had their turn, and returns its result. If `signal` aborts
 * while the request waits for a download, it rejects at once.
 */
export function ask<V extends Verb>(
  verb: V,
  args: Parameters<Requests[V]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Requests[V]>> {
  return askUntilAnswered(verb, args, (reply) => reply as ReturnType<Requests[V]>, signal);
}

/** Sends one of the requests that draw a PDF, as `ask` does, and returns its result together with that PDF. */
export function draw<V extends "draw" | "picture">(
  verb: V,
  draft: Draft,
  signal?: AbortSignal,
): Promise<{ reply: ReturnType<Requests[V]>; file: Blob }> {
  const withPdf = async (reply: unknown, python: Process) => {
    const pdf = await python.run((worker) => worker.pdf());
    return { reply: reply as ReturnType<Requests[V]>, file: new Blob([pdf], { type: "application/pdf" }) };
  };
  return askUntilAnswered(verb, { draft }, withPdf, signal);
}

/** Starts Python if it has yet to start, and resolves once it can answer. */
export function ensureStarted(): Promise<void> {
  if (hasStarted.peek()) return Promise.resolve();
  return new Promise((resolve, reject) => {
    // The signal comes before the earlier requests are answered, so the caller's own can go ahead of the first drawing.
    const unsubscribe = hasStarted.subscribe((isStarted) => isStarted && resolve());
    enqueue(() => Promise.resolve())
      .catch(reject)
      .finally(unsubscribe);
  });
}

/** Returns the key of the sentence that tells the host why a request to Python failed. */
export function troubleFrom(failure: unknown): PageWord {
  if (failure instanceof WouldNotStart) return "would-not-start";
  if (!(failure instanceof NotFetched)) return "stopped";
  if (failure.message === "icalendar.xz") return "calendar-needs-connection";
  if (/^(game|part)-/.test(failure.message)) return "game-needs-connection";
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
  await process.run((worker) => worker.begin(browsersLanguage, browsersCountry, browsersZone, onSheet, PAGE_URL));
  await process.unpack(fonts);
  hasStarted.value = true;
  return process;
}

/**
 * Sends one request, and repeats it with each thing that Python wants, until there is a result for `collect`.
 *
 * The request gives up its turn while such a thing is fetched, so that a stalled download holds up no other request.
 * Python is told of a pack that can't be fetched, so that it can name the field that asked for it.
 */
async function askUntilAnswered<Result>(
  verb: Verb,
  args: object,
  collect: (result: unknown, python: Process) => Result | Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const request = JSON.stringify(args);
  const unfetched: string[] = [];
  let delivery: Delivery | null = null;
  const takeTurn = async (python: Process): Promise<{ wanted: Wanted } | { result: Result }> => {
    if (delivery) await python.run(delivery);
    const { language } = description.peek();
    const asking = python.run((worker) => worker.ask(verb, request, unfetched.join(" "), language));
    const reply = await asking.finally(() => (sheetInHand.value = 0));
    const { result, wanted } = JSON.parse(reply) as { result: unknown; wanted?: Wanted };
    return wanted ? { wanted } : { result: await collect(result, python) };
  };
  for (;;) {
    const turn = await enqueue(takeTurn);
    if ("result" in turn) return turn.result;
    const { wanted } = turn;
    if (unfetched.includes(wanted.name)) throw new NotFetched(`${wanted.name}.xz`);
    delivery = await unlessAborted(fetchWanted(wanted), signal);
    if (!delivery) unfetched.push(wanted.name);
  }
}

/** Gets what Python wants, and returns the task that hands it over, or null for a pack that can't be fetched. */
async function fetchWanted(wanted: Wanted): Promise<Delivery | null> {
  const { kind, name } = wanted;
  if (kind === "pack") {
    const pack = await loadSiteFile(`${name}.xz`).catch(() => null);
    return pack && ((worker) => worker.unpack(pack));
  }
  const key = `${kind} ${name}`;
  const inProgress = suppliesInProgress.get(key) ?? supply(wanted).finally(() => suppliesInProgress.delete(key));
  suppliesInProgress.set(key, inProgress);
  const supplied = await inProgress;
  return (worker) => worker.supply(kind, name, supplied);
}

/** Returns a promise that settles as `work` does, or rejects as soon as `signal` aborts. The work itself goes on. */
function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abandon = () => reject(signal?.reason as Error);
    if (signal?.aborted) abandon();
    signal?.addEventListener("abort", abandon, { once: true });
    work.then(resolve, reject);
  });
}
