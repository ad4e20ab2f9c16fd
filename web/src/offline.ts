// Completes the copy of this release that offline/service-worker.ts serves without a connection.
import { signal } from "@preact/signals";
import { description } from "./description";
import { addressOf, download, FILES, openCache, PAGE } from "./downloads";

const RELEASE = document.body.dataset.release ?? "";
const CACHE_OF_0_2_0 = /^[\da-f]{12}\/$/; // after the page's address

export const worksOffline = signal(false);

let attempt: Promise<void> | undefined;

/** It is tried again on each call, until it has worked. */
export function keepForOffline(): void {
  attempt ??= complete().catch((failure: unknown) => {
    console.warn(failure);
    attempt = undefined;
  });
}

async function complete(): Promise<void> {
  const cache = await openCache();
  if (!cache || !("serviceWorker" in navigator)) return;
  const older = (await caches.keys()).filter((name) => CACHE_OF_0_2_0.test(name.replace(PAGE, "")));
  const kept = await addressesIn(cache);
  const keptByOlder = await Promise.all(older.map((name) => caches.open(name).then(addressesIn)));
  const lacking = wantedAfter([...kept, ...keptByOlder.flat()]).filter((name) => !kept.includes(addressOf(name)));
  await Promise.all(lacking.map((name) => download(name)));
  for (const name of lacking) {
    if (!(await cache.match(addressOf(name)))) throw new Error("the device has no room for the page");
  }
  // An earlier release stays whole until this one is. Then its index.html is replaced, and the rest of it can go.
  if (!(await isThisRelease(await cache.match(PAGE)))) {
    const page = await fetch(PAGE, { cache: "no-cache" });
    if (!(await isThisRelease(page.clone()))) return; // a newer one is out, and the next visit brings it
    await cache.put(PAGE, page);
    const current = new Set([PAGE, ...Object.keys(FILES).map(addressOf)]);
    for (const address of await addressesIn(cache)) if (!current.has(address)) await cache.delete(address);
    for (const name of older) await caches.delete(name);
  }
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  worksOffline.value = true;
}

/** The names of the files to keep. Whatever worked offline before this release must work after it. */
function wantedAfter(kept: string[]): string[] {
  const used = [`language-${description.peek().language}`, ...kept.map((address) => address.replace(/.*\//, ""))];
  const wasUsed = (name: string) => used.some((old) => old.startsWith(name.replace(/\.\w+$/, "")));
  return Object.keys(FILES).filter((name) => FILES[name]?.isEssential === true || wasUsed(name));
}

async function addressesIn(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url);
}

async function isThisRelease(page: Response | undefined): Promise<boolean> {
  return page !== undefined && (await page.text()).includes(RELEASE);
}
