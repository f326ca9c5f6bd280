// The page's one door to the Rust engine. Its types are generated from the Rust ones.

export type * from "../pkg/engine.js";
export {
  amended,
  brushAt,
  edited,
  fails,
  Hunt,
  readBoards,
  readScenarios,
  readScene,
  rulesOf,
  Shrinker,
  Stage,
  sceneFrom,
  writeBoard,
  writeScene,
} from "../pkg/engine.js";
export { Board, init, Search } from "../pkg/index.js";
