// The page's Python. It starts while PyScript is still loading, which then takes it for Pyodide.

import { startPython } from "./python.js";
import { urls } from "./settings.js";

// Pyodide would read its WebAssembly only once its own script has run, and has no option to take a
// compiled module. So its one fetch and its one instantiation are answered with ours.
function compileAhead(address) {
  const [usualFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  const response = fetch(address);
  const compiled = WebAssembly.compileStreaming(response);
  // Pyodide would only log this, and wait for ever.
  compiled.catch((error) => reportError(new Error(`${address}: ${error.message}`)));
  window.fetch = (url, options) => (String(url) === address ? response : usualFetch(url, options));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

// Just after boot.js, which watches the downloads, and so before the page is laid out.
const started = Promise.resolve().then(() => {
  compileAhead(new URL("pyodide.asm.wasm", urls.pyodide).href);
  return startPython(urls);
});
export const loadPyodide = () => started;
