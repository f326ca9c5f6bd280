// What a text holds: a lesson, a scene or a link to one, endpoints for a map, or boards.

import {
  amended,
  type Drawing,
  type Found,
  type Hints,
  isWall,
  readScene,
  type Scene,
  type Spacing,
} from "../../engine.ts";
import type { Cases, State } from "../../state/state.ts";
import { END, START } from "../../state/transport.ts";
import { sceneInLink } from "../../storage/link.ts";
import { Boards, readScenarios } from "../../tools.ts";
import { OPEN } from "../../words/open.ts";
import { isLesson, slideScene } from "../kit/decks.ts";
import { isProgram } from "../kit/programs.ts";
import { inSlices } from "../kit/slices.ts";

/** The reader's limit of 80 MB, in UTF-16. A larger file is not even read. */
const LARGEST_FILE = 160e6;

export interface Request {
  text: string;
  /** Of the file, if it is one. */
  name: string;
  hints: Hints;
  spacing?: Spacing;
}

export interface Opened {
  scene: Scene;
  cases: Cases | null;
  /** How the first board was read, if the text is boards. */
  found?: Found;
  /** Whether anything about any of them was a guess. */
  isGuess: boolean;
}

/** Unlike `File.text`, this honours a UTF-16 byte-order mark. */
export function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(OPEN.tooLarge(file.name));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(OPEN.unreadable(file.name)));
    reader.readAsText(file);
  });
}

const bare = ({ scene }: State, board: Drawing): Scene => ({
  ...scene,
  board,
  at: START,
  unit: "cell",
  overlay: "distance",
  title: "",
  question: "",
  lesson: "",
  slides: "",
  mode: "",
});

/** A scenario must be for the board on show: of its size, of its file's name if it has one, and with free endpoints. */
function withEndpoints(state: State, text: string): Opened | undefined {
  const [{ board }, scenarios, name] = [state.scene, readScenarios(text), state.document?.name.toLowerCase() ?? ""];
  if (!scenarios) return undefined;
  const misfit = scenarios.find(({ map, rows, cols, start, goal }) => {
    const isOtherFile = name.endsWith(".map") && name !== map.toLowerCase();
    return rows !== board.rows || cols !== board.cols || isOtherFile || isWall(board, start) || isWall(board, goal);
  });
  if (misfit) throw new Error(OPEN.needsMap(misfit.map, misfit.rows, misfit.cols));
  const boards = scenarios.map(({ start, goal }) => ({ ...board, start, goal }));
  const notices = scenarios.map(({ map }) => [OPEN.forMap(map)]);
  return {
    scene: bare(state, boards[0] ?? board),
    cases: { boards, index: 0, edited: {}, kind: "scenarios", notices, source: "" },
    isGuess: false,
  };
}

/** Throws what is wrong with the text. `report` is told how many cases have been read. */
export async function read(
  state: State,
  { text, hints, spacing }: Request,
  stop: AbortSignal,
  report: (cases: number) => void,
): Promise<Opened> {
  if (isLesson(text) && !/^\s*gridwave \d/.test(text))
    return { scene: slideScene(text, 0), cases: null, isGuess: false };
  const sceneText = /^\s*gridwave \d/.test(text) ? text : await sceneInLink(text);
  if (sceneText) return { scene: readScene(sceneText), cases: null, isGuess: false };
  if (isProgram(text)) {
    const scene = { ...bare(state, state.scene.board), panes: [{}], code: text, call: "", assume: "" };
    return { scene, cases: null, isGuess: false };
  }
  const scenarios = withEndpoints(state, text);
  if (scenarios) return scenarios;

  const cases: Cases = { boards: [], index: 0, edited: {}, kind: "cases", notices: [], source: text };
  const reader = new Boards(text, hints, spacing);
  let [found, isGuess] = [undefined as Found | undefined, false];
  const next = (): boolean => {
    const own = reader.read();
    if (!own) return false;
    // Most cases have the notices of the one before, and can share them.
    const last = cases.notices.at(-1);
    cases.notices.push(last?.join() === own.notices.join() ? last : own.notices);
    cases.boards.push(own.board);
    found ??= own;
    isGuess ||= own.reading.guesses.length > 0;
    return true;
  };
  await inSlices(next, stop, () => report(cases.boards.length)).finally(() => reader.free());
  const { board = state.scene.board, moves = "step4", count = "moves", format } = found ?? {};
  // The user's marking and stop rules are what they came to test. The format fixes the moves.
  const panes = [amended({ ...state.scene.panes.at(-1), reach: null }, "moves", moves, format)];
  const at = format === "queen" || format === "laser" ? END : START;
  return { scene: { ...bare(state, board), panes, count, at }, cases: { ...cases, format }, found, isGuess };
}
