// The page's Python. It starts while PyScript is still loading, which then takes it for Pyodide.

import { startPython } from "./python.js";
import { urls } from "./settings.js";

const started = startPython(urls);
export const loadPyodide = () => started;
