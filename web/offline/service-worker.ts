// Serves the page without a connection. It knows no release: src/offline.ts fills the cache, and empties it.
declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;
const NAMED_FOR_ITS_CONTENTS = /\/[\da-f]{12}\/[^/]+$/;
const home = self.registration.scope;

/** The host's own comes first, so that a new release shows at once. */
async function page(): Promise<Response> {
  const fresh = await fetch(home, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  if (fresh?.ok && !fresh.redirected) return fresh;
  return (await caches.match(home)) ?? fetch(home, { redirect: "manual" });
}

async function file(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // The page keeps what it fetches for itself, and would have to fetch the browser's scripts and styles a second time.
  // Some hosts answer for a missing file with a page of their own, and call it a success.
  if (request.destination && response.ok && !response.headers.get("Content-Type")?.includes("html")) {
    const cache = await caches.open(`printkit:${new URL(home).pathname}`);
    await cache.put(request.url, response.clone()).catch(() => undefined);
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [home, `${home}index.html`].includes(address)) event.respondWith(page());
  else if (address.startsWith(home) && NAMED_FOR_ITS_CONTENTS.test(address)) event.respondWith(file(request));
});

export {};
