// Starts the page's own code again inside the Pythons that are already running: most of the cost
// of a real load is Pyodide's. Whatever the old page listened to, waited for or drew is dropped.

(() => {
  let undoing = [];
  let solver = null;
  const isPython = (callback) => typeof callback?.destroy === "function";

  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = new WeakRef(this ?? window);
    if (isPython(listener) || (this ?? window) === window || this === document) {
      undoing.push(() => {
        if (target.deref()) removeEventListener.call(target.deref(), type, listener, options);
        listener.destroy?.();
      });
    }
    addEventListener.call(this ?? window, type, listener, options);
  };

  for (const [begin, end] of [
    ["setTimeout", "clearTimeout"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [plainBegin, plainEnd, pending] = [window[begin], window[end], new Set()];
    window[begin] = (callback, ...rest) => {
      if (!isPython(callback)) return plainBegin(callback, ...rest);
      const fire = (...values) => {
        if (pending.delete(handle) && !(rest[0] >= restarting.heldFrom)) callback(...values);
      };
      const handle = plainBegin(fire, ...rest);
      pending.add(handle);
      return handle;
    };
    window[end] = (handle) => (pending.delete(handle), plainEnd(handle));
    addEventListener.call(window, "stopped", () => [...pending].forEach(window[end]));
  }

  for (const name of ["ResizeObserver", "IntersectionObserver", "MutationObserver"]) {
    window[name] = class extends window[name] {
      constructor(callback, ...rest) {
        super(callback, ...rest);
        if (isPython(callback)) undoing.push(() => (this.disconnect(), callback.destroy()));
      }
    };
  }

  window.Worker = class extends Worker {
    constructor(url, options) {
      const isSolver = String(url).endsWith("/worker.js");
      if (isSolver && solver) return solver;
      super(url, options);
      if (isSolver) solver = this;
      else undoing.push(() => this.terminate());
    }
    postMessage(message, ...rest) {
      // The first message tells a worker to load Python.
      if (this === solver && this.hasPython && !ArrayBuffer.isView(message)) return;
      this.hasPython = true;
      super.postMessage(message, ...rest);
    }
    terminate() {
      if (this === solver) solver = null;
      super.terminate();
    }
  };

  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      undoing.push(() => this.close());
    }
  };

  // A page that has gone hears no more of its transactions, and holds no database open.
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...values) {
    const request = open.apply(this, values);
    let isStopped = false;
    const close = () => isStopped && request.readyState === "done" && request.result?.close();
    addEventListener.call(request, "success", close);
    undoing.push(() => ((isStopped = true), close()));
    return request;
  };
  Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
    set(callback) {
      const start = starts;
      const heard = (event) => restarting.isRunning && start === starts && callback(event);
      addEventListener.call(this, "complete", heard);
    },
  });

  // PyScript runs any such script in the page's interpreter.
  const python = (code) =>
    new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { type: "py" });
      script.textContent = code;
      addEventListener.call(script, "py:done", () => resolve(script.remove()));
      document.body.append(script);
    });

  // The fade of each button that the mouse crosses would be eight frames to draw.
  const plain = new CSSStyleSheet();
  plain.replaceSync("button, summary { transition: none }");
  document.adoptedStyleSheets.push(plain);

  // For a test to change the browser until it ends.
  const mending = [];
  window.spoil = (owner, name, descriptor) => {
    const before = Object.getOwnPropertyDescriptor(owner, name);
    mending.unshift(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
    Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  };
  window.mend = () => mending.splice(0).forEach((mend) => mend());

  let starts = 0;
  window.restarting = {
    isRunning: true,
    // Timers of this many milliseconds never fire: no notice expires while a slow machine reads it.
    heldFrom: 12_000,
    async stop(forgetting) {
      if (!this.isRunning) return;
      this.isRunning = false;
      dispatchEvent(new Event("pagehide"));
      if (!this.forgetThePage) await python(forgetting);
      this.forgetThePage();
      if (solver) solver.onmessage = solver.onerror = null;
      for (const undo of undoing.splice(0)) undo();
      dispatchEvent(new Event("stopped"));
    },
    async start(url) {
      history.replaceState(null, "", url);
      const html = await (await fetch(url)).text();
      const fresh = new DOMParser().parseFromString(html, "text/html");
      const program = fresh.querySelector("script[type=py]");
      program.remove();
      const root = document.documentElement;
      for (const name of root.getAttributeNames()) root.removeAttribute(name);
      document.title = fresh.title;
      document.body.replaceWith(fresh.body);
      scrollTo(0, 0);
      this.isRunning = true;
      await import(`${document.querySelector("script[src$='boot.js']").src}?${++starts}`);
      await python(program.textContent);
    },
  };
})();
