// The page's own files: the parts that only some games need, and the copy that is kept for use offline.
import { inActivity } from "./activity.js";
import { byID } from "./dom.js";
import { language } from "./words.js";

/** Fetches a folder's styles and modules, once, and returns its main.js. @type {(name: string) => Promise<any>} */
export function loadPart(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (byID(`${name}-part`));
  if (content.hasChildNodes()) {
    document.head.append(content);
    if (!inActivity) keepCopy();
  }
  return import(`./${name}/main.js`);
}

/** Keeps the files in use for worker.js, in place of any older version's or another language's. @type {() => Promise<void>} */
export async function keepCopy() {
  const version = new URL(language(), import.meta.url).href;
  try {
    await navigator.serviceWorker.register("worker.js");
    const cache = await caches.open(version);
    const kept = (await cache.keys()).map(({ url }) => url);
    await cache.addAll([location.href, ...[...document.querySelectorAll("link")].map(({ href }) => href)].filter((url) => !kept.includes(url)));
    for (const name of await caches.keys()) if (name !== version && name.startsWith(location.href)) await caches.delete(name);
  } catch {
    // Without a copy, only a reload has to wait for the network.
  }
}
