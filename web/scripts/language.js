// Translates the HTML's own text and labels. This is not Python's job, as it can't wait for Python.

import { catalogues } from "./settings.js";

const english = new WeakMap();

// What Python writes is under translate="no", and may be the user's own words.
export function speak(code, { hasPythonWritten = true } = {}) {
  document.documentElement.lang = code;
  const isFixed = hasPythonWritten ? "not(ancestor::*[@translate])" : "true()";
  const texts = `//body//text()[normalize-space()][not(parent::script)][${isFixed}]`;
  const labels = `//body//*[${isFixed}]/@*[name()="title" or name()="aria-label"]`;
  const kind = XPathResult.UNORDERED_NODE_SNAPSHOT_TYPE;
  const found = document.evaluate(`${texts} | ${labels}`, document, null, kind);
  for (let index = 0; index < found.snapshotLength; index++) {
    const node = found.snapshotItem(index);
    if (!english.has(node)) english.set(node, node.nodeValue);
    const words = english.get(node).trim();
    node.nodeValue = english.get(node).replace(words, () => catalogues[code]?.[words] ?? words);
  }
}
