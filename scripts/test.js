// `npm test`: sets up what is missing, and runs every check on the committed pkg/. Arguments go to Playwright.

import { buildSite, requireFresh } from "./pkg.js";
import { ensurePackages, ensurePythonTools, ensureRust, ensureTools, run, WASM_TARGET } from "./setup.js";

/** @param {string} command @param {string[]} args */
function check(command, ...args) {
  console.log(`\n> ${command} ${args.join(" ")}`);
  run(command, args);
}

requireFresh();
ensurePackages();
ensureRust();
ensureTools("CHROMIUM", "FIREFOX", "PYTHON", "CXX", "JAVAC", "JAVA");
// Debian's WebKit is the only one that can be driven without a person to allow it.
if (process.platform === "linux") ensureTools("WEBKIT", "XVFB");

const strictly = ["--locked", "--quiet", "--", "-D", "warnings"];
check("npx", "biome", "ci", "--error-on-warnings");
const python = ensurePythonTools();
check(python, "-m", "ruff", "check");
check(python, "-m", "ruff", "format", "--check");
check(python, "-m", "mypy", "--strict", "src/tracer", "www/features/program/examples");
check("cargo", "fmt", "--all", "--check");
check("cargo", "clippy", "--workspace", "--all-targets", ...strictly);
check("cargo", "clippy", "--lib", "--no-default-features", "--target", WASM_TARGET, ...strictly);
check("cargo", "fmt", "--manifest-path", ".fuzz/Cargo.toml", "--check");
check("cargo", "clippy", "--manifest-path", ".fuzz/Cargo.toml", ...strictly);
check("cargo", "test", "--locked", "--quiet");
buildSite();
check("npx", "tsc");
check("npx", "playwright", "test", ...process.argv.slice(2));
