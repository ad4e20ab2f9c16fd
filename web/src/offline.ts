// Completes the copy of this release that offline/service-worker.ts serves without a connection.
import { signal } from "@preact/signals";
import { description } from "./description";
import { FILES, loadSiteFile, openCache, PAGE_URL, RELEASE, urlOf } from "./site-files";

/** Release 0.2.0 named each cache with the page's address, followed by this. */
const CACHE_OF_0_2_0 = /^[\da-f]{12}\/$/;

/** Whether the offline copy is complete, so that the page would open without a connection. */
export const worksOffline = signal(false);

let attempt: Promise<void> | undefined;
let languageOfAttempt = "";

/**
 * Starts to complete the offline copy, unless that is done or under way in the current language. After a failure, the
 * next call tries again.
 */
export function keepForOffline(): void {
  const { language } = description.peek();
  if (language !== languageOfAttempt) attempt = undefined;
  languageOfAttempt = language;
  attempt ??= completeOfflineCopy().catch((failure: unknown) => {
    console.warn(failure);
    attempt = undefined;
  });
}

/**
 * Caches every file that this release needs offline, deletes earlier releases, and starts the service worker. Does
 * nothing in a browser that can't work offline, and rejects if a file can't be fetched or stored.
 */
async function completeOfflineCopy(): Promise<void> {
  const cache = await openCache();
  if (!cache || !("serviceWorker" in navigator)) return;
  const oldCaches = (await caches.keys()).filter((name) => CACHE_OF_0_2_0.test(name.replace(PAGE_URL, "")));
  const cachedUrls = await urlsIn(cache);
  const oldCachedUrls = await Promise.all(oldCaches.map((name) => caches.open(name).then(urlsIn)));
  const missing = filesToKeep([...cachedUrls, ...oldCachedUrls.flat()]).filter(
    (name) => !cachedUrls.includes(urlOf(name)),
  );
  await Promise.all(missing.map((name) => loadSiteFile(name)));
  for (const name of missing) {
    if (!(await cache.match(urlOf(name)))) throw new Error("the device has no room for the page");
  }
  // An earlier release stays whole until this one is. Then its index.html is replaced, and the rest of it can go.
  if (!(await isThisRelease(await cache.match(PAGE_URL)))) {
    const page = await fetch(PAGE_URL, { cache: "no-cache" });
    if (!(await isThisRelease(page.clone()))) return; // A newer one is out, and the next visit brings it.
    await cache.put(PAGE_URL, page);
    const current = new Set([PAGE_URL, ...Object.keys(FILES).map(urlOf)]);
    for (const address of await urlsIn(cache)) if (!current.has(address)) await cache.delete(address);
    for (const name of oldCaches) await caches.delete(name);
  }
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  worksOffline.value = true;
}

/**
 * Returns the names of the files that the offline copy needs: the essential ones, the current language's, and the new
 * version of each file in `cachedUrls`. Whatever worked offline before this release must work after it.
 */
function filesToKeep(cachedUrls: string[]): string[] {
  const { language } = description.peek();
  const cachedNames = cachedUrls.map((address) => address.replace(/.*\//, ""));
  const used = [`language-${language}`, `licences-${language}`, ...cachedNames];
  const wasUsed = (name: string) => used.some((old) => old.startsWith(name.replace(/\.\w+$/, "")));
  return Object.keys(FILES).filter((name) => FILES[name]?.isEssential === true || wasUsed(name));
}

/** Returns the address of everything in a cache. */
async function urlsIn(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url);
}

/** Returns whether a response holds the index.html of the release that is running. */
async function isThisRelease(page: Response | undefined): Promise<boolean> {
  return page !== undefined && (await page.text()).includes(RELEASE);
}
