// Runs precompile.py inside the pinned Pyodide.
// Usage: node precompile.mjs NODE_MODULES OUT_FOLDER, with {path: source} as JSON on standard input.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [modules, out] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(modules, path)));

const sources = JSON.parse(await text(process.stdin));
const { default: { pyscript } } = await load("@pyscript/core/src/stdlib/pyscript.js");
for (const [name, source] of Object.entries(pyscript)) sources[`pyscript/${name}`] = source;

// Without column numbers for tracebacks, bytecode is smaller.
const { loadPyodide } = await load("pyodide/pyodide.mjs");
// Left to itself, Pyodide finds its files from a stack trace, which fails on a path with "(" in it.
const pyodide = await loadPyodide({ indexURL: join(modules, "pyodide", sep), env: { PYTHONNODEBUGRANGES: "1" } });
for (const [path, source] of Object.entries(sources)) {
  pyodide.FS.mkdirTree(join(pyodide.FS.cwd(), dirname(path)).replaceAll("\\", "/"));
  pyodide.FS.writeFile(path, source);
}

// What Pyodide imports only when it runs code that awaits, or that fails, is needed as well.
await pyodide.runPythonAsync("import asyncio\nawait asyncio.sleep(0)\nmisspelt").catch(() => {});

pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
for (const name of ["python_stdlib.zip", "guesser.zip", "scorm.zip", "extras.zip", "sandbox.zip"]) {
  writeFileSync(join(out, name), pyodide.FS.readFile(name));
}
