// A service worker that lets the page load in a tunnel, from the copy that parts.js keeps. It never touches the API.

const PATIENCE_MILLISECONDS = 3000;

/** @type {(request: Request) => Promise<Response>} */
async function serve(request) {
  const kept = await caches.match(request.url.split("#")[0], { ignoreVary: true });
  // Only the page itself ever changes under its name.
  if (!kept || !request.url.split("#")[0].endsWith("/")) return kept ?? fetch(request);
  if (request.mode !== "navigate") return fetch(request); // for a new copy
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
  return fresh?.ok ? fresh : kept;
}

self.addEventListener("fetch", (event) => {
  const fetching = /** @type {Event & {request: Request, respondWith(response: Promise<Response>): void}} */ (event);
  if (!fetching.request.url.startsWith(new URL("api/", location.href).href)) fetching.respondWith(serve(fetching.request));
});
