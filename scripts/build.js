// `npm run build:wasm` rebuilds pkg/. `npm run build:site` writes dist/, and needs no Rust.

import { buildPackage, buildSite } from "./pkg.js";
import { ensurePackages, ensureRust } from "./setup.js";

ensurePackages();
if (process.argv[2] === "site") {
  buildSite();
} else {
  ensureRust();
  buildPackage();
}
