// Puts Pyodide at python/ in the site, and in the one that `npm start` serves. Its files stay in node_modules.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PYTHON_FILES } from "../pkg/python.js";
import { ROOT } from "./setup.js";

const NOTICE = `These files are Pyodide, unchanged, under the Mozilla Public License 2.0. It holds CPython, under the Python
Software Foundation License. The source and both licences are at https://github.com/pyodide/pyodide.
`;

/** @param {string} name */
const read = (name) => readFileSync(join(ROOT, "node_modules/pyodide", name));

/** @type {import("vite").Plugin} */
export const withPython = {
  name: "python",
  configureServer(server) {
    for (const name of PYTHON_FILES)
      server.middlewares.use(`/python/${name}`, (_, response) => response.end(read(name)));
  },
  generateBundle() {
    for (const name of PYTHON_FILES) this.emitFile({ type: "asset", fileName: `python/${name}`, source: read(name) });
    this.emitFile({ type: "asset", fileName: "python/LICENSE.txt", source: NOTICE });
  },
};
