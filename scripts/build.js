// `npm run build:wasm` rebuilds pkg/. `npm run build:site` writes dist/, and needs no Rust.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { buildPackage, bundle } from "./pkg.js";
import { ensurePackages, ensureRust, ROOT } from "./setup.js";

ensurePackages();
if (process.argv[2] === "site") {
  bundle("site");
  for (const file of ["gridwave.html", "grid-wave.js"]) copyFileSync(join(ROOT, "pkg", file), join(ROOT, "dist", file));
} else {
  ensureRust();
  buildPackage();
}
