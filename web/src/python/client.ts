// Puts requests to Python, one at a time. It is started for the first, and again after it has stopped.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { download, NotFetched } from "../downloads";
import { browsersLanguage } from "../language";
import { Process } from "./process";
import type { Draft, Requests, Stack, Wanted } from "./protocol";
import { supply } from "./supplies";

type Verb = keyof Requests;

export const hasStarted = signal(false);
export const sheetInHand = signal(0);
/** The key of the words for what went wrong. */
export const trouble = signal<string | null>(null);

let process: Process | undefined;
let queue: Promise<unknown> = Promise.resolve();

export function ask<V extends Verb>(verb: V, args: Parameters<Requests[V]>[0]): Promise<ReturnType<Requests[V]>> {
  return inTurn((python) => answered(python, verb, args));
}

export function draw(draft: Draft): Promise<{ stack: Stack; pdf: Uint8Array<ArrayBuffer> }> {
  return inTurn(async (python) => ({
    stack: await answered<Stack>(python, "draw", { draft }).finally(() => (sheetInHand.value = 0)),
    pdf: await python.run((worker) => worker.pdf()),
  }));
}

export function troubleFrom(failure: unknown): string {
  if (!(failure instanceof NotFetched)) return "stopped";
  return /\.(zip|json)$/.test(failure.message) && hasStarted.value ? "needs-connection" : "load-failed";
}

function inTurn<Result>(task: (python: Process) => Promise<Result>): Promise<Result> {
  const result = queue.then(started).then(task);
  queue = result.catch(() => undefined);
  return result;
}

async function started(): Promise<Process> {
  if (process && !process.isStopped) return process;
  hasStarted.value = false;
  process = await Process.start("printkit", () => (trouble.value = "stopped"));
  const country = new Intl.Locale(navigator.language).maximize().region ?? "";
  const onSheet = proxy((sheet: number) => (sheetInHand.value = sheet));
  await process.run((worker) => worker.begin(browsersLanguage, country, onSheet));
  hasStarted.value = true;
  return process;
}

async function answered<Result>(python: Process, verb: Verb, args: object): Promise<Result> {
  const request = JSON.stringify(args);
  for (;;) {
    const reply = await python.run((worker) => worker.ask(verb, request));
    const { result, wanted } = JSON.parse(reply) as { result: Result; wanted?: Wanted };
    if (!wanted) return result;
    const given = await (wanted.kind === "pack" ? download(`${wanted.name}.zip`) : supply(wanted));
    await python.run((worker) =>
      given instanceof Blob ? worker.unpack(given) : worker.supply(wanted.kind, wanted.name, given),
    );
  }
}
