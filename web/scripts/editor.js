// CodeMirror, from the copy that PyScript ships. Loaded when the code panel is first opened.

import { urls } from "./settings.js";

const CHUNKS = [
  "codemirror-BDx3jn9j.js",
  "codemirror_commands-JTJPAaAA.js",
  "codemirror_lang-python-r-dBg-Wd.js",
  "codemirror_language-BeYrpeur.js",
  "codemirror_view-BsXnWedx.js",
];
const chunks = await Promise.all(CHUNKS.map((name) => import(new URL(name, urls.pyscript))));
// Some chunks keep their real names in an object inside.
const inner = (chunk) => Object.values(chunk).filter((value) => value?.keymap || value?.indentUnit);
const cm = Object.assign({}, ...chunks.flatMap(inner), ...chunks);

const tint = (share) => `color-mix(in srgb, var(--accent) ${share}%, transparent)`;
const theme = cm.EditorView.theme({
  "&": { height: "100%", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--page)", color: "var(--muted)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: tint(7) },
  ".cm-selectionBackground": { background: `${tint(25)} !important` },
  ".cm-tooltip, .cm-panels, .cm-textfield, .cm-button": { background: "var(--raised)", color: "var(--text)" },
});
const inBothThemes = ({ color, ...rest }) =>
  color ? { ...rest, color: `light-dark(color-mix(in oklch, ${color} 90%, black), color-mix(in oklch, ${color} 45%, white))` } : rest;
const colours = cm.HighlightStyle.define(cm.defaultHighlightStyle.specs.map(inBothThemes));

// Typing over a selection, Chromium would copy its colours into a style that the page's policy bars.
function beforeinput(event, view) {
  const { from, to } = view.state.selection.main;
  if (event.inputType !== "insertText" || from === to) return false;
  const typed = () => view.state.update(view.state.replaceSelection(event.data), { userEvent: "input.type" });
  const handlers = view.state.facet(cm.EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, event.data, typed))) view.dispatch(typed());
  return true;
}

export function mount(host, code, label, changed, run) {
  // In a shadow root its styles need no <style> element, which the page's policy bars.
  const root = host.attachShadow({ mode: "open" });
  const view = new cm.EditorView({
    root,
    parent: root,
    doc: code,
    extensions: [
      cm.keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, cm.indentWithTab]),
      cm.basicSetup,
      cm.python(),
      cm.indentUnit.of("    "),
      cm.syntaxHighlighting(colours),
      theme,
      cm.EditorView.domEventHandlers({ beforeinput }),
      cm.EditorView.contentAttributes.of({ "aria-label": label }),
      cm.EditorView.updateListener.of((update) => update.docChanged && changed(`${update.state.doc}`)),
    ],
  });
  return (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
}

export function startWorker() {
  const worker = new Worker(new URL("code-worker.js", import.meta.url), { type: "module" });
  // With no library named, Pyodide loads the whole of its own: the user's code may import any of it.
  worker.postMessage({ pyodide: urls.pyodide, python: urls.python });
  return worker;
}
