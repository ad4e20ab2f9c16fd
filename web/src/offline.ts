// Completes the copy of this release that offline/service-worker.ts serves without a connection.
import { signal } from "@preact/signals";
import { description } from "./description";
import { urlOf, download, FILES, openCache, PAGE_URL } from "./downloads";

const RELEASE = document.body.dataset.release ?? "";
const CACHE_OF_0_2_0 = /^[\da-f]{12}\/$/; // after the page's address

export const worksOffline = signal(false);

let attempt: Promise<void> | undefined;

/** It is tried again on each call, until it has worked. */
export function keepForOffline(): void {
  attempt ??= completeOfflineCopy().catch((failure: unknown) => {
    console.warn(failure);
    attempt = undefined;
  });
}

async function completeOfflineCopy(): Promise<void> {
  const cache = await openCache();
  if (!cache || !("serviceWorker" in navigator)) return;
  const older = (await caches.keys()).filter((name) => CACHE_OF_0_2_0.test(name.replace(PAGE_URL, "")));
  const kept = await urlsIn(cache);
  const keptByOlder = await Promise.all(older.map((name) => caches.open(name).then(urlsIn)));
  const lacking = filesToKeep([...kept, ...keptByOlder.flat()]).filter((name) => !kept.includes(urlOf(name)));
  await Promise.all(lacking.map((name) => download(name)));
  for (const name of lacking) {
    if (!(await cache.match(urlOf(name)))) throw new Error("the device has no room for the page");
  }
  // An earlier release stays whole until this one is. Then its index.html is replaced, and the rest of it can go.
  if (!(await isThisRelease(await cache.match(PAGE_URL)))) {
    const page = await fetch(PAGE_URL, { cache: "no-cache" });
    if (!(await isThisRelease(page.clone()))) return; // a newer one is out, and the next visit brings it
    await cache.put(PAGE_URL, page);
    const current = new Set([PAGE_URL, ...Object.keys(FILES).map(urlOf)]);
    for (const address of await urlsIn(cache)) if (!current.has(address)) await cache.delete(address);
    for (const name of older) await caches.delete(name);
  }
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  worksOffline.value = true;
}

/** The names of the files to keep. Whatever worked offline before this release must work after it. */
function filesToKeep(kept: string[]): string[] {
  const used = [`language-${description.peek().language}`, ...kept.map((address) => address.replace(/.*\//, ""))];
  const wasUsed = (name: string) => used.some((old) => old.startsWith(name.replace(/\.\w+$/, "")));
  return Object.keys(FILES).filter((name) => FILES[name]?.isEssential === true || wasUsed(name));
}

async function urlsIn(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url);
}

async function isThisRelease(page: Response | undefined): Promise<boolean> {
  return page !== undefined && (await page.text()).includes(RELEASE);
}
