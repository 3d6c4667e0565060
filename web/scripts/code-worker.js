// Runs the user's Python. It shares the site's origin, so it first gives up all that reaches the
// site's caches and storage, the network, or a fresh worker that would have them again.

import { startPython } from "./python.js";

const KEPT = /^(constructor|self|performance|crypto|(set|clear)(Timeout|Interval)|queueMicrotask|reportError)$/;
const REMOVED = /Worker$|XMLHttp|Socket|Transport|EventSource|Broadcast|Font|Notification|FileSystem|RTC/;
const POWERS = /^(caches|indexedDB|navigator|fetch|importScripts|cookieStore|postMessage|close)$/;
const SIGINT = 2;
const post = postMessage.bind(self);

function giveUpPowers() {
  for (let owner = self; owner !== EventTarget.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      const isUnsafe = owner === self ? REMOVED.test(name) || POWERS.test(name) : !KEPT.test(name);
      if (isUnsafe && !Reflect.deleteProperty(owner, name) && POWERS.test(name)) {
        throw new Error(`${name} can't be removed.`);
      }
    }
  }
}

// Python polls this for signals. With no threads, nothing else could end a loop from within.
let deadline = Infinity;
let polls = 0;
const alarm = {
  get 0() {
    if (++polls % 16 || performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_) {},
};

async function start(urls) {
  const pyodide = await startPython(urls, { jsglobals: Object.create(null) });
  pyodide.setInterruptBuffer(alarm);
  const setAlarm = (seconds) => void (deadline = performance.now() + seconds * 1000);
  const bench = pyodide.pyimport("app.code.bench").Bench(post, setAlarm);
  giveUpPowers();
  return bench;
}

let ready;
addEventListener("message", ({ data }) => {
  if (!ready) (ready = start(data)).catch(reportError);
  else ready.then((bench) => bench.receive(data)).catch(reportError);
});
