// Serves the page without a connection. It is the same for every release: src/offline.ts fills and empties the cache.
declare const self: ServiceWorkerGlobalScope;

const NETWORK_TIMEOUT_MS = 3000;
const HASHED_PATH = /\/[\da-f]{12}\/[^/]+$/;
const home = self.registration.scope;

/**
 * Returns index.html from the server, so that a new release shows at once, or from the cache if that is slow or fails.
 */
async function respondWithPage(): Promise<Response> {
  const fresh = await fetch(home, { cache: "no-cache", signal: AbortSignal.timeout(NETWORK_TIMEOUT_MS) }).catch(
    () => null,
  );
  if (fresh?.ok && !fresh.redirected) return fresh;
  return (await caches.match(home)) ?? fetch(home, { redirect: "manual" });
}

/** Returns one of the site's files from the cache, or else fetches it. Caches what the browser asked for itself. */
async function respondWithFile(request: Request): Promise<Response> {
  const cached = await caches.match(request, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request);
  // The page caches its own fetches. Caching the browser's scripts and styles here saves it fetching those again.
  const isBrowsersRequest = request.destination !== "";
  // Some servers answer for a missing file with a page of their own, and call it a success.
  const isErrorPage = response.headers.get("Content-Type")?.includes("html");
  if (isBrowsersRequest && response.ok && !isErrorPage) {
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
  const isPage = request.mode === "navigate" && [home, `${home}index.html`].includes(address);
  // The page looks for these in the cache itself, where it may have put one unpacked.
  if (address.endsWith(".xz")) return;
  // Any other address, such as the guide's, goes to the network as usual.
  if (isPage) event.respondWith(respondWithPage());
  else if (address.startsWith(home) && HASHED_PATH.test(address)) event.respondWith(respondWithFile(request));
});

export {};
