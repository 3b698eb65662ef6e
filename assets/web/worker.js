// The service worker keeps one release, and answers from it with no network.
//
// A new release is a new worker, which fills a cache of its own before it takes
// over. An open page has all that it needs in memory and is never reloaded, so a
// run goes on under the release that it began in; the next visit gets the new one.
"use strict";

const id = "{{.ID}}";
const files = [{{range .Offline}}"{{.}}", {{end}}];
// Caches belong to a whole host, where there may be other copies of the site.
const ours = `arcade ${registration.scope} `;

// fill fetches what the cache lacks.
async function fill() {
  const cache = await caches.open(ours + id);
  await Promise.all(files.map(async (file) => {
    if (await cache.match(file)) return;
    const response = await fetch(file, {cache: "no-cache"});
    const body = await response.blob();
    // Halfway through an upload, a host has this worker and the last release's page.
    if (!response.ok || (file === "index.html" && !(await body.text()).includes(id))) {
      throw new Error(`${file} of release ${id} is not on the host`);
    }
    // Made anew, since a host may redirect index.html and a page cannot be answered with a redirect.
    await cache.put(file, new Response(body));
  }));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + id) await caches.delete(name);
  }
}

async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(url === registration.scope ? "index.html" : url, {cacheName: ours + id});
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("message", (event) => event.data === id && event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
