// Fetches the large files of this release, counts them in, and keeps them for use without a connection.
import { computed, signal } from "@preact/signals";

declare const SIZES: Record<string, number>; // of each, in bytes

const STALLED_MS = 30_000;
const FOLDER = new URL(".", import.meta.url).href; // and the name of its cache, which the service worker reads

export class NotFetched extends Error {}

const underway = signal<Record<string, number>>({});
let unfinished = 0;

/** From 0 to 1, or null while nothing is being fetched. */
export const progress = computed(() => {
  const files = Object.entries(underway.value);
  const total = files.reduce((sum, [name]) => sum + (SIZES[name] ?? 0), 0);
  return total ? files.reduce((sum, [, bytes]) => sum + bytes, 0) / total : null;
});

export function addressOf(name: string): string {
  return FOLDER + name;
}

export async function download(name: string): Promise<Blob> {
  // A private window, or a host without https, may have no cache. The page then needs its connection.
  const cache = "caches" in self ? await caches.open(FOLDER).catch(() => null) : null;
  const kept = await cache?.match(addressOf(name));
  if (kept) return kept.blob();
  unfinished += 1;
  try {
    const file = await counted(name);
    const type = name.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    await cache?.put(addressOf(name), new Response(file, { headers: { "Content-Type": type } })).catch(() => null);
    return file;
  } catch (cause) {
    throw new NotFetched(name, { cause });
  } finally {
    unfinished -= 1;
    if (!unfinished) underway.value = {};
  }
}

async function counted(name: string): Promise<Blob> {
  const stop = new AbortController();
  let received = 0;
  let timer = 0;
  const count = (bytes: number) => {
    received += bytes;
    underway.value = { ...underway.value, [name]: received };
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALLED_MS);
  };
  count(0);
  const response = await fetch(addressOf(name), { signal: stop.signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  clearTimeout(timer);
  // Some hosts answer for a missing file with a page of their own, and call it a success.
  if (!response.ok || file.size !== SIZES[name]) throw new Error(`${response.status}, ${file.size} bytes`);
  return file;
}

/** Started from a blob, a worker is bound by the page's Content-Security-Policy. From its address, it would not be. */
export async function startWorker(name: string): Promise<Worker> {
  const script = new Blob([await download(name)], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script), { type: "module" });
}
