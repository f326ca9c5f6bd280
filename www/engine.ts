// The page's one door to the Rust engine. Its types are generated from the Rust ones.

export type * from "../pkg/engine.js";
export {
  amended,
  Boards,
  brushAt,
  edited,
  fails,
  Hunt,
  isWall,
  losses,
  readScenarios,
  readScene,
  rulesOf,
  Shrinker,
  Stage,
  sceneFrom,
  thumbnail,
  writeBoard,
  writeScene,
} from "../pkg/engine.js";
export { Board, init, Search } from "../pkg/index.js";
