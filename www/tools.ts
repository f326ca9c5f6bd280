// The door to the rest of the engine, a module of its own. A feature that uses it is listed `withTools`.

export {
  Boards,
  Examiner,
  endingOf,
  fails,
  fitted,
  Hunt,
  Interview,
  losses,
  readScenarios,
  runRequest,
  Shrinker,
  sceneFrom,
  stageOfRun,
  writeBoard,
} from "../pkg/engine.js";
export { Board, init, Search } from "../pkg/index.js";
