// Serves the page without a connection. Each release has a cache of its own, and the newest removes the others.
declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string; // the folder that holds everything but index.html
declare const ESSENTIALS: string[]; // in that folder
declare const WHEN_NEEDED: string[]; // the rest

const PATIENCE_MS = 3000;
const home = self.registration.scope;
const folder = `${home}${RELEASE}/`; // and the name of its cache, which src/downloads.ts fills too

/** A copy of the site in a folder below this one has caches of its own. */
async function earlierCaches(): Promise<string[]> {
  return (await caches.keys()).filter(
    (name) => name !== folder && URL.canParse(name) && new URL("..", name).href === home,
  );
}

/** Whatever worked offline before this release must work after it. */
async function usedBefore(): Promise<string[]> {
  const used = new Set<string>();
  for (const earlier of await earlierCaches()) {
    for (const { url } of await (await caches.open(earlier)).keys()) used.add(url.slice(earlier.length));
  }
  return WHEN_NEEDED.filter((name) => used.has(name));
}

async function install(): Promise<void> {
  const cache = await caches.open(folder);
  for (const url of [...ESSENTIALS, ...(await usedBefore())].map((name) => folder + name)) {
    if (!(await cache.match(url))) await cache.add(url);
  }
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  await cache.put(home, page);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's own comes first, so that a new release shows at once. */
async function page(): Promise<Response> {
  const fresh = await fetch(home, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  if (fresh?.ok && !fresh.redirected) return fresh;
  return (await caches.match(home, { cacheName: folder })) ?? fetch(home, { redirect: "manual" });
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: folder, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === home || address === `${home}index.html`) event.respondWith(page());
  else if (address.startsWith(folder)) event.respondWith(file(event.request));
});

export {};
