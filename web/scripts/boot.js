// What must happen before Python exists: the language, head starts, progress, and failure.

import "./interpreter.js";
import { speak } from "./language.js";
import { bytes, catalogues, urls } from "./settings.js";

const element = (id) => document.getElementById(id);

function chosen(name) {
  try {
    return localStorage.getItem(`vgd-maze:${name}`);
  } catch {
    return null;
  }
}
const wanted = [chosen("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
const language = wanted.find((code) => code === "en" || Object.hasOwn(catalogues, code)) ?? "en";
if (language !== "en") speak(language, { hasPythonWritten: false });
else document.documentElement.lang = language;
document.documentElement.dataset.theme = chosen("theme") ?? "";
const isEmbedded = new URLSearchParams(location.search).has("embed");
document.documentElement.toggleAttribute("data-embed", isEmbedded);

// The page comes with the first maze solved, which is the wrong answer for a link or a draft.
if (location.hash.length > 1 || chosen("tab")) {
  element("opening").querySelector("svg").remove();
  element("length").textContent = "";
}

// Left to itself, the browser would leave the page to show a dropped file.
function holdFiles(event) {
  if (event.defaultPrevented || document.body.dataset.state !== "loading") return;
  event.preventDefault();
  if (event.type === "drop") element("file-input").files = event.dataTransfer.files;
}
for (const type of ["dragover", "drop"]) addEventListener(type, holdFiles);

function fail(reason) {
  if (document.body.dataset.state !== "loading") return;
  document.body.dataset.state = "failed";
  element("failure").textContent = reason;
  element("message").textContent = reason;
}
// Capturing, because a script that fails to load fires an event that doesn't bubble.
addEventListener("error", ({ message, target }) => fail(message ?? target.src ?? target.href), true);
addEventListener("unhandledrejection", (event) => fail(event.reason?.message ?? event.reason));
if (typeof WebAssembly !== "object") fail("WebAssembly is not available.");

// At most a reply's headers came over the network, so the runtime need not come either.
const isCached = performance.getEntriesByName(import.meta.url)[0]?.transferSize < 1000;

// The runtime reports no progress, so its downloads are counted as they pass.
const plainFetch = fetch;
const requested = new Set();
async function count(response) {
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done; ) element("loaded").value += part.value.length;
}
element("loaded").max = bytes;
if (isCached) element("loaded").removeAttribute("value");
window.fetch = async (url, options) => {
  requested.add(String(url));
  try {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (!isCached) count(response.clone()).catch((error) => fail(`${url}: ${error.message}`));
    return response;
  } catch (error) {
    fail(`${url}: ${error.message}`);
    throw error;
  }
};

// A reload alone would get the same damaged file from the browser's cache.
element("start-again").onclick = async ({ target }) => {
  target.disabled = true;
  for (const { name } of performance.getEntriesByType("resource")) requested.add(name);
  const renew = async (url) => (await plainFetch(url, { cache: "reload" })).arrayBuffer();
  await Promise.allSettled([...requested].map(renew));
  location.reload();
};

// PyScript won't start without a database for its packages, and storage may be denied, as it is in
// another site's frame. We have no packages, so it gets one that is always empty.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const emptyStore = { getAllKeys: () => answer([]), clear: () => answer() };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
indexedDB.open = () => answer(emptyDatabase);
// Our own database is opened last of all, and by then the browser has its store ready.
indexedDB.databases?.().catch(() => {});

function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // A killed worker fires no event, but the lock that it holds comes free.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: lock }) =>
    navigator.locks.request(lock, () => worker.dispatchEvent(new Event("error")));
  worker.postMessage(urls, [port2]);
  return worker;
}
// With no download to wait for, two Pythons and their compiler only hold each other up on few cores.
const isWorkerLate = isCached && navigator.hardwareConcurrency <= 4;
let firstWorker = isWorkerLate ? null : startWorker();
firstWorker?.addEventListener("error", (event) => fail(event.message ?? "worker.js"));

window.vgdBoot = {
  isWorkerLate,
  takeWorker() {
    const worker = firstWorker ?? startWorker();
    firstWorker = null;
    return worker;
  },
  load: (script) => import(`./${script}`),
  speak,
  fail,
  finish() {
    window.fetch = plainFetch;
    delete indexedDB.open;
    // Only now, so that filling the offline cache doesn't compete with the start.
    if (!isEmbedded) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  },
};
import(urls.pyscript).then(
  // PyScript would compile the hooks for its own workers with eval, which the page's policy bars.
  ({ hooks }) => Object.values(hooks.worker).forEach((callbacks) => callbacks.clear()),
  (error) => fail(error.message),
);
