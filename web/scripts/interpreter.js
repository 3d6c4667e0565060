// The page's Python. It starts while PyScript is still loading, which then takes it for Pyodide.

import { startPython } from "./python.js";
import { urls } from "./settings.js";

// Just after boot.js, which watches the downloads, and so before the page is laid out.
const started = Promise.resolve(urls).then(startPython);
export const loadPyodide = () => started;
