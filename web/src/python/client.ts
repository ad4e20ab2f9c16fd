// Puts requests to Python, one at a time. It is started for the first, and again after it has stopped.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { description } from "../description";
import { download, NotFetched } from "../downloads";
import { browsersCountry, browsersLanguage, browsersZone } from "../language";
import { loadViewer } from "../pdf";
import { downloadPython, Process, WouldNotStart } from "./process";
import type { Draft, Requests, Wanted } from "./protocol";
import { supply } from "./supplies";

type Verb = keyof Requests;

const READERS = ["chardet.xz", "workbooks.xz", "pypdf.xz"];

export const hasStarted = signal(false);
export const sheetInHand = signal(0);
/** The key of the words for what went wrong. */
export const trouble = signal<string | null>(null);

let process: Process | undefined;
let queue: Promise<unknown> = Promise.resolve();

export function ask<V extends Verb>(verb: V, args: Parameters<Requests[V]>[0]): Promise<ReturnType<Requests[V]>> {
  return inTurn((python) => answered(python, verb, args));
}

/** A request that leaves a PDF behind it, and that PDF. */
export function draw<V extends "draw" | "picture">(
  verb: V,
  draft: Draft,
): Promise<{ reply: ReturnType<Requests[V]>; file: Blob }> {
  return inTurn(async (python) => ({
    reply: await answered<ReturnType<Requests[V]>>(python, verb, { draft }).finally(() => (sheetInHand.value = 0)),
    file: new Blob([await python.run((worker) => worker.pdf())], { type: "application/pdf" }),
  }));
}

export function troubleFrom(failure: unknown): string {
  if (failure instanceof WouldNotStart) return "would-not-start";
  if (!(failure instanceof NotFetched)) return "stopped";
  if (failure.message === "icalendar.xz") return "calendar-needs-connection";
  return READERS.includes(failure.message) ? "reader-needs-connection" : "load-failed";
}

function inTurn<Result>(task: (python: Process) => Promise<Result>): Promise<Result> {
  const result = queue.then(started).then(task);
  queue = result.catch(() => undefined);
  return result;
}

async function started(): Promise<Process> {
  if (process && !process.isStopped) return process;
  hasStarted.value = false;
  // Each comes while Python is at work on the one before.
  const python = downloadPython();
  const [libraries, own] = [download("libraries.xz", python), download("printkit.xz", python)];
  const fonts = download("fonts.xz", libraries);
  loadViewer(fonts).catch(() => undefined); // it is tried again, and reported, when a kit needs it
  process = await Process.start(python, () => (trouble.value = "stopped"));
  await process.unpack(libraries);
  await process.unpack(own);
  const onSheet = proxy((sheet: number) => (sheetInHand.value = sheet));
  await process.run((worker) => worker.begin(browsersLanguage, browsersCountry, browsersZone, onSheet));
  await process.unpack(fonts);
  hasStarted.value = true;
  return process;
}

/** Python hears of a pack that can't be fetched, so that it can name the field that asked for it. */
async function answered<Result>(python: Process, verb: Verb, args: object): Promise<Result> {
  const request = JSON.stringify(args);
  const unfetched: string[] = [];
  for (;;) {
    const { language } = description.peek();
    const reply = await python.run((worker) => worker.ask(verb, request, unfetched.join(" "), language));
    const { result, wanted } = JSON.parse(reply) as { result: Result; wanted?: Wanted };
    if (!wanted) return result;
    if (wanted.kind !== "pack") {
      const given = await supply(wanted);
      await python.run((worker) => worker.supply(wanted.kind, wanted.name, given));
      continue;
    }
    if (unfetched.includes(wanted.name)) throw new NotFetched(`${wanted.name}.xz`);
    const pack = await download(`${wanted.name}.xz`).catch(() => null);
    if (pack) await python.run((worker) => worker.unpack(pack));
    else unfetched.push(wanted.name);
  }
}
