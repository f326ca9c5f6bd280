// The page's one door to the Rust engine.

export {
  cleared,
  fails,
  Hunt,
  implied,
  inUnit,
  parseScenarios,
  readScene,
  resized,
  resolveRules,
  Shrinker,
  Stage,
  stroke,
  writeScene,
} from "../pkg/engine.js";
export { Board, init, Search } from "../pkg/index.js";
export type * from "../pkg/types.js";

export const NO_ENGINE =
  "Gridwave could not load its search engine, which is WebAssembly. Check the connection and reload, or use an up-to-date browser with WebAssembly turned on.";
