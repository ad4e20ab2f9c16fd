// Fetches the files of this release, counts them in, and keeps them for use without a connection.
import { computed, signal } from "@preact/signals";
import { HOME } from "./party/storage";

const STALLED_MS = 30_000;

export const PAGE_URL = new URL(".", location.href).href;
/** By name. web/builder/release.py lists them. */
export const FILES = JSON.parse(document.body.dataset.files ?? "") as Record<
  string,
  { path: string; size: number; isEssential: boolean }
>;

export class NotFetched extends Error {}

const bytesReceived = signal<Record<string, number>>({});
const downloadsInProgress = new Map<string, Promise<Blob>>();

/** From 0 to 1, or null while nothing is being fetched. */
export const downloadProgress = computed(() => {
  const files = Object.entries(bytesReceived.value);
  const total = files.reduce((sum, [name]) => sum + (FILES[name]?.size ?? 0), 0);
  return total ? files.reduce((sum, [, bytes]) => sum + bytes, 0) / total : null;
});

export function urlOf(name: string): string {
  return PAGE_URL + (FILES[name]?.path ?? name);
}

/** A private window, or a host without https, may have none. The page then needs its connection. */
export async function openCache(): Promise<Cache | null> {
  return "caches" in self ? caches.open(HOME).catch(() => null) : null;
}

/** It waits for `after`, so that what is needed first has the connection to itself. */
export function download(name: string, after?: Promise<unknown>): Promise<Blob> {
  const file =
    downloadsInProgress.get(name) ??
    readCacheOrFetch(name, after).finally(() => {
      downloadsInProgress.delete(name);
      if (!downloadsInProgress.size) bytesReceived.value = {};
    });
  downloadsInProgress.set(name, file);
  file.catch(() => undefined); // whoever needs it sees why there is none
  return file;
}

async function readCacheOrFetch(name: string, after?: Promise<unknown>): Promise<Blob> {
  const cache = await openCache();
  const kept = await cache?.match(urlOf(name));
  if (kept) return kept.blob();
  try {
    const file = await fetchWithProgress(name, after);
    await cache?.put(urlOf(name), new Response(file)).catch(() => null);
    return file;
  } catch (cause) {
    throw new NotFetched(name, { cause });
  }
}

async function fetchWithProgress(name: string, after?: Promise<unknown>): Promise<Blob> {
  const stop = new AbortController();
  let timer = 0;
  const count = (bytes: number) => {
    bytesReceived.value = { ...bytesReceived.value, [name]: (bytesReceived.value[name] ?? 0) + bytes };
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALLED_MS);
  };
  bytesReceived.value = { ...bytesReceived.value, [name]: 0 };
  await after;
  count(0);
  const response = await fetch(urlOf(name), { signal: stop.signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  clearTimeout(timer);
  // Some hosts answer for a missing file with a page of their own, and call it a success.
  if (!response.ok || file.size !== FILES[name]?.size) throw new Error(`${response.status}, ${file.size} bytes`);
  return new Blob([file], { type: response.headers.get("Content-Type") ?? "" });
}

export function scriptUrl(file: Blob): string {
  return URL.createObjectURL(new Blob([file], { type: "text/javascript" }));
}

/** Started from a blob, a worker is bound by the page's Content-Security-Policy. From its address, it would not be. */
export function startWorker(script: Blob, name = ""): Worker {
  return new Worker(scriptUrl(script), { type: "module", name });
}
