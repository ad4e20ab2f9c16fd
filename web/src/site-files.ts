// Fetches the site's own files, reports the progress, and caches them for use without a connection.
import { computed, signal } from "@preact/signals";
import { wrap } from "comlink";
import { STORAGE_PREFIX } from "./party/local-storage";
import type { XzWorker } from "./xz-worker";

const STALLED_MS = 30_000;
/** How a part imports the code that it shares with the page. A script in a blob can't use such a relative address. */
const SHARED_SCRIPT = /"\.\/(shared-\w+\.js)"/g;

/** The address of the page itself, ending in a slash. */
export const PAGE_URL = new URL(".", location.href).href;
/** A hash that is different for each build of the site. */
export const RELEASE = document.body.dataset.release ?? "";
/** Every file of this release, by name. web/builder/release.py lists them. */
export const FILES = JSON.parse(document.body.dataset.files ?? "") as Record<
  string,
  { path: string; size: number; isEssential: boolean }
>;

/** One of the site's files couldn't be downloaded. The message is the file's name. */
export class NotFetched extends Error {}

/** How much of each file has arrived, by name. It is emptied whenever the last download ends. */
const bytesReceived = signal<Record<string, number>>({});
const downloadsInProgress = new Map<string, Promise<Blob>>();
const parts = new Map<string, Promise<unknown>>();

/** The share of the current downloads that has arrived, from 0 to 1, or null while there are none. */
export const downloadProgress = computed(() => {
  const files = Object.entries(bytesReceived.value);
  const total = files.reduce((sum, [name]) => sum + (FILES[name]?.size ?? 0), 0);
  return total ? files.reduce((sum, [, bytes]) => sum + bytes, 0) / total : null;
});

/** Returns the full address of one of the site's files, given its name, such as "mark.svg". */
export function urlOf(name: string): string {
  return PAGE_URL + (FILES[name]?.path ?? name);
}

/** Returns the cache that holds the offline copy, or null if there is none, as in a private window or without https. */
export async function openCache(): Promise<Cache | null> {
  return "caches" in self ? caches.open(STORAGE_PREFIX).catch(() => null) : null;
}

/**
 * Returns the contents of one of the site's files, from the cache or else from the network. Rejects with `NotFetched`.
 *
 * A network request waits for the promise `after`, so that a file that is needed sooner has the connection to itself.
 */
export function loadSiteFile(name: string, after?: Promise<unknown>): Promise<Blob> {
  const file =
    downloadsInProgress.get(name) ??
    readCacheOrFetch(name, after).finally(() => {
      downloadsInProgress.delete(name);
      if (!downloadsInProgress.size) bytesReceived.value = {};
    });
  downloadsInProgress.set(name, file);
  file.catch(() => undefined); // A caller may await it only later, and gets the failure then.
  return file;
}

/**
 * Returns a site file from the cache, or else fetches it once `after` has resolved, and caches it. A file that travels
 * as xz is cached unpacked, so that only a first visit waits for that.
 */
async function readCacheOrFetch(name: string, after?: Promise<unknown>): Promise<Blob> {
  const cache = await openCache();
  const cached = await cache?.match(urlOf(name));
  if (cached) return cached.blob();
  try {
    const download = fetchWithProgress(name, after);
    const file = await (urlOf(name).endsWith(`/${name}.xz`) ? unpackXz(download) : download);
    await cache?.put(urlOf(name), new Response(file)).catch(() => null);
    return file;
  } catch (cause) {
    throw new NotFetched(name, { cause });
  }
}

/**
 * Fetches a site file once `after` has resolved, and records its progress. Rejects if the download stalls, or gives
 * anything but the whole file.
 */
async function fetchWithProgress(name: string, after?: Promise<unknown>): Promise<Blob> {
  const stop = new AbortController();
  let timer = 0;
  const recordBytes = (bytes: number) => {
    bytesReceived.value = { ...bytesReceived.value, [name]: (bytesReceived.value[name] ?? 0) + bytes };
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALLED_MS);
  };
  bytesReceived.value = { ...bytesReceived.value, [name]: 0 };
  await after;
  recordBytes(0);
  const response = await fetch(urlOf(name), { signal: stop.signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      recordBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  clearTimeout(timer);
  // Some servers answer for a missing file with a page of their own, and call it a success.
  if (!response.ok || file.size !== FILES[name]?.size) throw new Error(`${response.status}, ${file.size} bytes`);
  return new Blob([file], { type: response.headers.get("Content-Type") ?? "" });
}

/** Returns the contents of an xz file once it has downloaded. The worker that unpacks it starts in the meantime. */
async function unpackXz(download: Promise<Blob>): Promise<Blob> {
  download.catch(() => undefined); // Its failure is thrown below, unless the worker's comes first.
  const worker = startWorker(await loadSiteFile("xz-worker.js"));
  const crash = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  try {
    return await Promise.race([download.then((file) => wrap<XzWorker>(worker)(file)), crash]);
  } finally {
    worker.terminate();
  }
}

/**
 * Returns the exports of a file in src/parts/, given its name, such as "draw". The first call fetches it, and rejects
 * with `NotFetched` if it can't. The next call then tries again.
 */
export function loadPart<Part>(name: string): Promise<Part> {
  const part = parts.get(name) ?? importPart(name);
  parts.set(name, part);
  part.catch(() => parts.delete(name));
  return part as Promise<Part>;
}

/** Fetches a part's script and runs it. A plain `import()` won't do, as a browser may remember that it failed. */
async function importPart(name: string): Promise<unknown> {
  const script = await (await loadSiteFile(`part-${name}.js`)).text();
  const linked = script.replace(SHARED_SCRIPT, (_, shared: string) => JSON.stringify(urlOf(shared)));
  return import(scriptUrl(new Blob([linked])));
}

/** Returns a blob URL from which this file can be imported or run as JavaScript. */
export function scriptUrl(file: Blob): string {
  return URL.createObjectURL(new Blob([file], { type: "text/javascript" }));
}

/**
 * Starts a module worker that runs `script`. It is started from a blob URL, since a worker started from its own address
 * would not be bound by the page's Content-Security-Policy.
 */
export function startWorker(script: Blob, name = ""): Worker {
  return new Worker(scriptUrl(script), { type: "module", name });
}
