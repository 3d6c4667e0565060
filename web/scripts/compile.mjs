// Runs one function of compile.py in Pyodide.
// Usage: node compile.mjs PYODIDE_MJS FUNCTION SOURCE_ZIP TARGET [COMPILED_LIBRARY]

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [interpreter, step, source, target, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(interpreter));
// The columns of each instruction are a quarter of compressed byte code. Its lines are kept.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ env, stdLibURL });
const library = new URL("python_stdlib.zip", pathToFileURL(interpreter));
pyodide.FS.writeFile("/library.zip", readFileSync(library));
pyodide.FS.writeFile("/source.zip", readFileSync(source));
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
writeFileSync(target, pyodide.runPython(`${step}(files_in("/source.zip"))`).toJs());
