// Starts Python in the worker, and gives it turns so that a cancel can arrive between them.

import { startPython } from "./python.js";

const inbox = [];
const turns = new MessageChannel();
let host = null;
let turnIsDue = false;

function askForTurn() {
  if (host && !turnIsDue) turns.port2.postMessage(null);
  turnIsDue = host !== null;
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  for (const message of inbox.splice(0)) host.receive(message);
  if (host.work()) askForTurn();
};

async function start(urls) {
  const [pyodide, yaml] = await Promise.all([startPython(urls), import(urls.yaml)]);
  // Every value stays a string, as the library has PyYAML leave it: the two guess types differently.
  const plain = { schema: yaml.FAILSAFE_SCHEMA, json: true };
  const yamlToJson = (text) => JSON.stringify(yaml.load(text, plain) ?? null);
  host = pyodide.pyimport("app.solver.worker").start(yamlToJson);
  askForTurn();
}

function holdLockForLife(port) {
  const hold = (lock) => new Promise(() => port.postMessage(lock.name));
  // A page that is denied storage, as in another site's frame, is denied locks too.
  navigator.locks?.request(crypto.randomUUID(), hold).catch(() => {});
}

onmessage = (first) => {
  holdLockForLife(first.ports[0]);
  onmessage = (event) => {
    inbox.push(event.data);
    askForTurn();
  };
  start(first.data).catch(reportError);
};
