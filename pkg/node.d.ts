import { type WasmSource } from "./index.js";
export * from "./index.js";
/** Loads the engine. Await it before anything else. */
export declare function init(source?: WasmSource): Promise<void>;
