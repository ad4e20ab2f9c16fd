// One Python in a worker of its own, and the ways in which it can fail to answer.
import { wrap, type Remote } from "comlink";
import { newId } from "../party/files";
import { isIos } from "../platform";
import { loadSiteFile, startWorker } from "../site-files";
import { WITHOUT_WASM_GC } from "./wasm-gc";
import type { PythonWorker } from "./worker";

const HUNG_SECONDS = 120;

/** A task took so long that Python was stopped. */
export class TimedOut extends Error {}
/** Python's files arrived, but this browser couldn't run them. */
export class WouldNotStart extends Error {}

/** Downloads the files that `Process.start` takes: the worker's script, the interpreter and its standard library. */
export function downloadPython(): Promise<[Blob, Blob, Blob]> {
  return Promise.all([loadSiteFile("python-worker.js"), loadSiteFile("python.wasm"), loadSiteFile("stdlib.zip")]);
}

/** One Python interpreter, running in a web worker of its own. */
export class Process {
  private readonly python: Remote<PythonWorker>;
  private failure: Error | undefined;
  private interrupt: (failure: Error) => void = () => undefined;

  private constructor(private readonly worker: Worker) {
    this.python = wrap(worker);
  }

  /** Starts Python in a new worker. `onDeath` is called if that worker later ends without having been stopped. */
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
    // The worker holds this lock for life, so getting it means that the worker has died.
    if ("locks" in navigator) void navigator.locks.request(lock, died);
    return process;
  }

  /** Installs a pack of modules or fonts once it has downloaded. If it doesn't, Python is of no use and is stopped. */
  async unpack(pack: Promise<Blob>): Promise<void> {
    const file = await pack.catch((failure: unknown) => {
      this.stop();
      throw failure;
    });
    await this.run((python) => python.unpack(file));
  }

  /**
   * Runs a task on the worker, and fails with TimedOut after so many seconds. Run only one task at a time.
   * Any failure stops Python, since its state can't be trusted afterwards.
   */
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

  /** Whether this Python has been stopped or has failed, and so can run no more tasks. */
  get isStopped(): boolean {
    return this.failure !== undefined;
  }

  /** Ends the worker. Any task that is running, and each later one, fails with the first `failure` given. */
  stop(failure = new Error("Python has stopped")): void {
    this.failure ??= failure;
    this.worker.terminate();
    this.interrupt(this.failure);
  }
}
