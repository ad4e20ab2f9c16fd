// One Python in a worker of its own, and the ways in which it can fail to answer.
import { wrap, type Remote } from "comlink";
import { download, startWorker } from "../downloads";
import { newId } from "../party/files";
import { isIos } from "../platform";
import { WITHOUT_WASM_GC } from "./wasm-gc";
import type { PythonWorker } from "./worker";

const HUNG_SECONDS = 120;

export class TimedOut extends Error {}
export class WouldNotStart extends Error {}

/** What `Process.start` takes. */
export function downloadPython(): Promise<[Blob, Blob, Blob]> {
  return Promise.all([download("python-worker.js"), download("python.wasm"), download("stdlib.bin")]);
}

export class Process {
  private readonly python: Remote<PythonWorker>;
  private failure: Error | undefined;
  private interrupt: (failure: Error) => void = () => undefined;

  private constructor(private readonly worker: Worker) {
    this.python = wrap(worker);
  }

  /** `onDeath` is for a worker that goes without being told to. */
  static async start(files: Promise<[Blob, Blob, Blob]>, onDeath: () => void = () => undefined): Promise<Process> {
    const [script, wasm, stdlib] = await files;
    const process = new Process(startWorker(script, isIos ? WITHOUT_WASM_GC : ""));
    const died = () => {
      if (process.failure) return;
      process.stop();
      onDeath();
    };
    const lock = newId();
    process.worker.addEventListener("error", died);
    await process
      .run((python) => python.start(wasm, stdlib, lock))
      .catch((cause: unknown) => {
        throw new WouldNotStart("Python", { cause });
      });
    if ("locks" in navigator) void navigator.locks.request(lock, died);
    return process;
  }

  /** A Python that lacks its pack is of no use, so it is stopped. */
  async unpack(pack: Promise<Blob>): Promise<void> {
    const file = await pack.catch((failure: unknown) => {
      this.stop();
      throw failure;
    });
    await this.run((python) => python.unpack(file));
  }

  /** One task at a time. Python's state can't be trusted after a failure, so any failure stops it. */
  async run<Result>(task: (python: Remote<PythonWorker>) => Promise<Result>, seconds = HUNG_SECONDS): Promise<Result> {
    if (this.failure) throw this.failure;
    const timer = setTimeout(() => this.stop(new TimedOut()), seconds * 1000);
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.interrupt = reject;
        task(this.python).then(resolve, reject);
      });
    } catch (failure) {
      this.stop();
      throw failure;
    } finally {
      clearTimeout(timer);
    }
  }

  get isStopped(): boolean {
    return this.failure !== undefined;
  }

  stop(failure = new Error("Python has stopped")): void {
    this.failure ??= failure;
    this.worker.terminate();
    this.interrupt(this.failure);
  }
}
