// node precompile.js FROM.zip TO.zip: runs python/precompile.py in Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [from, to] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.runPython(readFileSync(new URL("python/precompile.py", import.meta.url), "utf8"));
const archive = pyodide.toPy(new Uint8Array(readFileSync(from)));
writeFileSync(to, pyodide.globals.get("precompile")(archive).toJs());
