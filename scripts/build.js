// `npm run build:wasm` rebuilds all of pkg/. With no Rust, `build:page` rebuilds its page and embed, and
// `build:site` writes dist/.

import { buildEngine, buildPage, buildSite, isFresh, requireFresh } from "./pkg.js";
import { ensurePackages, ensureRust } from "./setup.js";

const [what = "wasm"] = process.argv.slice(2);
ensurePackages();
if (what === "wasm" && !isFresh("engine")) {
  ensureRust();
  buildEngine();
}
if (what === "site") {
  // The site holds copies of what is in pkg/.
  requireFresh();
  buildSite();
} else {
  buildPage();
}
