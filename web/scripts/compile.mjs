// Build step: byte-compiles a zip of Python sources. Only Pyodide's own Python can do that for it.
// Usage: node compile.mjs PYODIDE_MJS SOURCE_ZIP TARGET_ZIP

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [interpreter, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(interpreter));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/source.zip", readFileSync(source));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Flags that say "don't look for a source to check against", and an empty hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with ZipFile("/source.zip") as source, ZipFile("/target.zip", "w") as target:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True)
            name, data = name + "c", HEADER + marshal.dumps(code)
        target.writestr(ZipInfo(name), data, ZIP_DEFLATED)
`);
writeFileSync(target, pyodide.FS.readFile("/target.zip"));
