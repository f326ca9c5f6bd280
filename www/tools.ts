// The door to the rest of the engine, a module of its own. A feature that uses it is listed `withTools`.

export { Boards, fails, Hunt, losses, readScenarios, Shrinker, sceneFrom, writeBoard } from "../pkg/engine.js";
export { Board, init, Search } from "../pkg/index.js";
