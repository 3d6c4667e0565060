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
  ".cm-line.suspect": { background: "color-mix(in srgb, var(--bad) 14%, transparent)", boxShadow: "inset 3px 0 var(--bad)" },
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

// Patching what it shows, this CodeMirror can lose a line, as at "select all". Its text stays whole.
function redrawIfTorn({ view }) {
  try {
    view.domAtPos(view.state.doc.length);
  } catch {
    view.setState(view.state);
  }
}

// A notebook's lines are counted in each cell, as the report counts them.
function numberedInCells(cellHeading) {
  const heading = new RegExp(`^${cellHeading}$`);
  const formatNumber = (number, { doc }) => {
    let above = number > doc.lines ? 0 : number;
    while (above && !heading.test(doc.line(above).text)) above--;
    return `${number - above || ""}`;
  };
  return cm.lineNumbers({ formatNumber });
}

export function mount(host, { code, label, cellHeading, changed, run, isForPage }) {
  // In a shadow root its styles need no <style> element, which the page's policy bars.
  const root = host.attachShadow({ mode: "open" });
  const suspect = cm.Decoration.line({ class: "suspect" });
  const startOf = ({ doc }, number) => doc.line(Math.max(1, Math.min(number, doc.lines))).from;
  let marked = [];
  const view = new cm.EditorView({
    root,
    parent: root,
    doc: code,
    extensions: [
      cm.keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, cm.indentWithTab]),
      numberedInCells(cellHeading),
      cm.basicSetup,
      cm.python(),
      cm.indentUnit.of("    "),
      cm.syntaxHighlighting(colours),
      theme,
      cm.EditorView.decorations.of(({ state }) => cm.Decoration.set(marked.map((at) => suspect.range(startOf(state, at))))),
      cm.EditorView.domEventHandlers({ beforeinput, drop: (event) => isForPage(event), paste: (event) => isForPage(event) }),
      cm.EditorView.contentAttributes.of({ "aria-label": label }),
      cm.EditorView.updateListener.of(redrawIfTorn),
      cm.EditorView.updateListener.of((update) => update.docChanged && changed(`${update.state.doc}`)),
    ],
  });
  return {
    // One step of the history, which merges with no typing before or after it.
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, selection: { anchor: 0 }, annotations: cm.isolateHistory.of("full") });
      view.scrollDOM.scrollTo(0, 0);
    },
    mark(lines) {
      marked = lines;
      view.dispatch({});
    },
    goTo(line) {
      const { to } = view.state.doc.lineAt(startOf(view.state, line));
      view.dispatch({ selection: { anchor: to } });
      this.scrollTo(line);
      host.scrollIntoView({ block: "nearest" });
      view.focus();
    },
    scrollTo(line) {
      const { scrollDOM } = view;
      scrollDOM.scrollTo(0, view.lineBlockAt(startOf(view.state, line)).top - scrollDOM.clientHeight / 2);
    },
  };
}

export function startWorker() {
  const worker = new Worker(new URL("code-worker.js", import.meta.url), { type: "module" });
  // With no library named, Pyodide loads the whole of its own: the user's code may import any of it.
  worker.postMessage({ pyodide: urls.pyodide, python: urls.python });
  return worker;
}
