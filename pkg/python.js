/** The files of Pyodide that the page looks for in python/, beside itself. */
export const PYTHON_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
];
