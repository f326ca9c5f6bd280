// The entry for Node, whose `fetch` cannot read a file.
import { readFile } from "node:fs/promises";
import { init as initFrom } from "./index.js";
export * from "./index.js";
/** Loads the engine. Await it before anything else. */
export async function init(source) {
    await initFrom(source ?? (await readFile(new URL("engine_bg.wasm", import.meta.url))));
}
