// `npm run test:page`: rebuilds and checks `www` with no Rust. Arguments go to Playwright.

import { buildPage, buildSite } from "./pkg.js";
import { ensurePackages, ensureTools, run } from "./setup.js";

ensurePackages();
ensureTools("CHROMIUM", "FIREFOX");
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"]);
buildPage();
buildSite();
run("npx", ["playwright", "test", "--project=unit", "--project=browser", ...process.argv.slice(2)]);
