// Keeps one whole deployment for use offline. A browser goes on asking this worker about its
// address when another program has moved in, as happens on a local port. So it stands in only for
// a server that doesn't answer, and leaves once the server is not ours.

const FILES = $files;
const PREFIX = "vgd-maze " + registration.scope + " ";
const CACHE = PREFIX + "$version";
const PATIENCE_MILLISECONDS = 4000;
// A far host may be slow or out of order. A local one that is slow or fails is another program.
const IS_LOCAL = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$$/.test(location.hostname);

// A folder is named by its content's hash, so its files never change, and are no one else's.
const isHashed = (name) => /^\w+-\w{12}\//.test(name);
const isOutage = (response) => !IS_LOCAL && response.status >= 500;
const stored = (name) => caches.match(name, { cacheName: CACHE, ignoreVary: true });

async function store() {
  const cache = await caches.open(CACHE);
  const request = (name) => new Request(name, { cache: isHashed(name) ? "default" : "no-cache" });
  // All or nothing: if one file fails, the previous deployment stays in charge.
  await cache.addAll(FILES.map(request));
  if (!(await (await cache.match("./")).text()).includes("$version")) {
    await caches.delete(CACHE);
    throw new Error("The site changed while it was being stored.");
  }
  await skipWaiting();
}

async function deleteCaches(kept) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== kept);
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function leaveIfReplaced() {
  const response = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  if (isOutage(response) || (response.ok && (await response.text()).includes('"vgd-maze "'))) return;
  await deleteCaches();
  // A worker on its way in is the other program's own, and shares this registration.
  if (!registration.installing && !registration.waiting) await registration.unregister();
}

async function whole(response) {
  if (isOutage(response)) return null;
  await response.clone().arrayBuffer();
  return response;
}

// Nothing is aborted: with no stored file to fall back on, a slow one is still the best there is.
async function newest(request, name) {
  const fetched = fetch(request, { cache: "no-cache" });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const inTime = IS_LOCAL ? fetched : Promise.race([fetched.then(whole), patience]);
  return (await inTime.catch(() => null)) ?? (await stored(name)) ?? fetched;
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => {
  event.waitUntil(deleteCaches(CACHE).then(() => clients.claim()));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  // This fails when there is no server at all, which is what the stored files are for.
  if (request.mode === "navigate") event.waitUntil(leaveIfReplaced().catch(() => {}));
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  const name = path === "" || path === "index.html" ? "./" : path;
  if (!FILES.includes(name)) return;
  if (isHashed(name)) event.respondWith(stored(name).then((found) => found ?? fetch(request)));
  else event.respondWith(newest(request, name));
});
