// The door to the part of the Rust engine that the page starts on. Its types are generated from the Rust ones.

export {
  amended,
  brushAt,
  costAt,
  default as init,
  edited,
  isWall,
  readScene,
  rulesOf,
  Stage,
  thumbnail,
  writeScene,
} from "../pkg/core.js";
export type * from "../pkg/engine.js";
