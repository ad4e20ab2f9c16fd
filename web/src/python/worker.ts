// Runs Python, away from the form. It fetches nothing: the page hands it all that it needs.
import "./wasm-gc"; // before Pyodide, which compiles a module as it is imported
import { expose, transfer } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

declare const PYODIDE_LOCK: string;

const WASM_PAGE_BYTES = 65_536;
const UNPACK = `
import importlib, io, lzma, site, zipfile
def unpack(pack):
    zipfile.ZipFile(io.BytesIO(lzma.decompress(pack.to_bytes()))).extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
unpack
`;

/** What the page hands to Python for one of the host's files. `Supplies.add` in supplies.py explains the parts. */
export interface Supply {
  /** JSON. */
  about: string;
  data: ArrayBuffer[];
}

/** The `Session` of printkit/browser/session.py, as Pyodide shows it to JavaScript. */
interface Session {
  ask(verb: string, args: string, unfetched: string, language: string): string;
  supplies: { add(kind: string, id: string, about: string, ...data: unknown[]): void };
  pdf: { toJs(): Uint8Array<ArrayBuffer>; destroy(): void };
}

let python: PyodideAPI;
let session: Session;

const worker = {
  /** Loads the interpreter. The worker holds `lock` for as long as it lives, so the page can tell when it has died. */
  async start(wasm: Blob, stdlib: Blob, lock: string): Promise<void> {
    if ("locks" in navigator) {
      await new Promise((held) => void navigator.locks.request(lock, () => new Promise(held)));
    }
    // Pyodide will only fetch the interpreter and its library, so `fetch` is made to answer with the given files.
    self.fetch = (address) => {
      const isWasm = (address as URL | string).toString().endsWith(".wasm");
      const headers = { "Content-Type": isWasm ? "application/wasm" : "application/zip" };
      return Promise.resolve(new Response(isWasm ? wasm : stdlib, { headers }));
    };
    python = await new Promise((resolve, reject) => {
      // Pyodide only logs these failures, and then waits for ever.
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = instantiateStreaming(...given);
        instance.catch(reject);
        return instance;
      };
      addEventListener("unhandledrejection", ({ reason }) => reject(reason as Error));
      const indexURL = `${location.origin}/`;
      loadPyodide({ indexURL, lockFileContents: PYODIDE_LOCK, createPyodideModule }).then(resolve, reject);
    });
  },

  /** Extracts a compressed pack of modules, fonts or translations to where Python imports from. */
  async unpack(pack: Blob): Promise<void> {
    (python.runPython(UNPACK) as (pack: ArrayBuffer) => void)(await pack.arrayBuffer());
  },

  /**
   * Imports printkit and starts its session. `onSheet` is called with each sheet's number as it is drawn, and `site` is
   * the page's own address.
   */
  begin(language: string, country: string, zone: string, onSheet: (sheet: number) => unknown, site: string): void {
    const module = python.pyimport("printkit.browser.session") as { Session(...given: unknown[]): Session };
    // What has been imported stays for good, and looking through it for garbage would slow every change.
    python.runPython("import gc; gc.freeze(); gc.set_threshold(50_000)");
    session = module.Session(language, country, zone, (sheet: number) => void onSheet(sheet), site);
  },

  /** Passes a request to the session, and returns its reply as JSON. */
  ask: (...request: Parameters<Session["ask"]>): string => session.ask(...request),

  /** Hands the session what it wanted of the host's file with this id. */
  supply(kind: string, id: string, { about, data }: Supply): void {
    session.supplies.add(kind, id, about, ...data);
  },

  /** Returns the bytes of the PDF that the session drew last. */
  pdf(): Uint8Array<ArrayBuffer> {
    const { pdf } = session;
    const bytes = pdf.toJs();
    pdf.destroy();
    return transfer(bytes, [bytes.buffer]);
  },

  /**
   * Returns a workbook's cells as JSON, and fails if Python's memory would grow past `mostBytes`.
   * A few hundred bytes can describe billions of cells, so call this only in a worker that can be thrown away.
   */
  async readWorkbook(workbook: Blob, mostBytes: number): Promise<string> {
    const { prototype } = WebAssembly.Memory;
    const grow = Reflect.get(prototype, "grow");
    prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > mostBytes) throw new RangeError("out of memory");
      return grow.call(this, pages);
    };
    const module = python.pyimport("workbook") as { as_json(data: unknown): string };
    return module.as_json(python.toPy(await workbook.arrayBuffer()));
  },
};

export type PythonWorker = typeof worker;
expose(worker);
