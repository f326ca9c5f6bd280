// Text and files in: boards, judge inputs with many cases, scenarios, saved scenes and links.

import {
  Board,
  fails,
  type Hints,
  implied,
  type Options,
  parseScenarios,
  readScene,
  type Scenario,
} from "../engine.ts";
import { END, START } from "../model/run.ts";
import { messageOf, type Scene, sceneOf } from "../model/session.ts";
import { inSlices } from "../model/slices.ts";
import { withRule } from "../view/rules.ts";
import type { Studio } from "../view/studio.ts";
import { fromFragment } from "./link.ts";

/** The reader's limit of 80 MB, in UTF-16. A larger file is not even read. */
const LARGEST_FILE = 160e6;

/** The boards of one text, or one board with each pair of endpoints. */
interface Batch {
  /** Tells this batch's scenes from those of others in the history. */
  id: string;
  boards: Board[];
  scenarios: Scenario[] | null;
}

export class Importer {
  /** The text last given, and how to read it. They stay, so that a wrong assumption can be put right. */
  text = "";
  hints: Hints = {};
  error = "";
  /** For each case checked so far, whether the rules in `#checked` answer it wrongly. */
  verdicts: boolean[] = [];

  readonly #studio: Studio;
  readonly #visit: (scene: Scene) => void;
  #batch: Batch | undefined;
  #checked = "";
  #checking = new AbortController();

  constructor(studio: Studio, visit: (scene: Scene) => void) {
    this.#studio = studio;
    this.#visit = visit;
  }

  /** The case on show, if it came from the latest text. */
  get current(): { index: number; total: number; noun: string; notices: string[] } | undefined {
    const [, id, index] = this.#studio.session.setting.mode?.split(" ") ?? [];
    const batch = this.#batch;
    if (!batch || id !== batch.id) return undefined;
    const { boards, scenarios } = batch;
    const notices = scenarios ? [] : (boards[Number(index)]?.notices ?? []);
    return {
      index: Number(index),
      total: (scenarios ?? boards).length,
      noun: scenarios ? "Scenario" : "Case",
      notices,
    };
  }

  /** Opens each file, maps before their scenarios. Returns false at the first that fails. */
  async openFiles(files: File[]): Promise<boolean> {
    const isScenario = (file: File): number => Number(/\.scen$/i.test(file.name));
    for (const file of files.sort((a, b) => isScenario(a) - isScenario(b))) {
      try {
        if (file.size > LARGEST_FILE)
          throw new Error(`${file.name} is larger than the largest board, which takes 80 MB`);
        if (!(await this.open(await readText(file), {}))) return false;
      } catch (error) {
        this.error = messageOf(error);
        return false;
      }
    }
    return true;
  }

  /** Returns false, with `error` set and the board on show untouched, if the text cannot be read. */
  async open(text: string, hints: Hints): Promise<boolean> {
    [this.text, this.hints, this.error] = [text, hints, ""];
    try {
      const fragment = /^\s*(?:https?|file):\S*#(\S+)\s*$/.exec(text)?.[1];
      if (fragment || /^\s*gridwave \d/.test(text))
        this.#visit(readScene(fragment ? await fromFragment(fragment) : text));
      else this.#openBatch(text, hints);
    } catch (error) {
      this.error = messageOf(error);
    }
    return !this.error;
  }

  pick(index: number): void {
    const { session, editor } = this.#studio;
    const { panes, unit, count, overlay } = session.setting;
    session.attempt(() =>
      editor.replace({ ...this.#sceneOf(index, panes), at: session.run.finished ? END : START, unit, count, overlay }),
    );
  }

  /** Starts to check every case against these rules, unless that is done or under way. */
  check(rules: Options): void {
    const total = this.current?.total ?? 0;
    const key = JSON.stringify([this.#batch?.id, rules]);
    if (key === this.#checked) return;
    this.#checking.abort();
    [this.#checked, this.#checking, this.verdicts] = [key, new AbortController(), []];
    const { session } = this.#studio;
    const next = (): boolean => {
      const board = this.#boardOf(this.verdicts.length);
      try {
        return this.verdicts.push(fails(board, rules)) < total;
      } finally {
        board.free();
      }
    };
    inSlices(next, this.#checking.signal, () => session.update()).then(
      () => session.update(),
      (error) => session.tell(messageOf(error)),
    );
  }

  #openBatch(text: string, hints: Hints): void {
    const { board, setting } = this.#studio.session;
    const scenarios = parseScenarios(text);
    const misfit = scenarios?.find(({ rows, cols }) => rows !== board.rows || cols !== board.cols);
    if (misfit)
      throw new Error(
        `these are endpoints for ${misfit.map}, which is ${misfit.rows}×${misfit.cols}: open that map first`,
      );
    const boards = scenarios ? [board.clone()] : Board.parseAll(text, hints);
    const [first] = boards;
    if (!first) throw new Error("there is no board in this text");

    this.#checking.abort();
    for (const old of this.#batch?.boards ?? []) old.free();
    this.#batch = { id: Math.random().toString(36).slice(2), boards, scenarios };
    const [moves, count] = implied(first);
    const isJudged = first.format === "queen" || first.format === "laser";
    // The user's marking and stop rules are what they came to test. The format fixes the moves.
    const own = setting.panes.at(-1) ?? {};
    const rules = scenarios ? own : withRule(own, { moves, reach: null, corners: "squeeze" });
    this.#visit({ ...this.#sceneOf(0, [rules]), count, at: isJudged ? END : START });
  }

  #sceneOf(index: number, panes: readonly Options[]): Scene {
    return sceneOf(this.#boardOf(index), panes, { mode: `case ${this.#batch?.id} ${index}` });
  }

  #boardOf(index: number): Board {
    const scenario = this.#batch?.scenarios?.[index];
    const board = this.#batch?.boards[scenario ? 0 : index]?.clone();
    if (!board) throw new Error(`there is no case ${index + 1}`);
    return scenario ? Object.assign(board, { start: scenario.start, goal: scenario.goal }) : board;
  }
}

/** Unlike `File.text`, this honours a UTF-16 byte-order mark. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsText(file);
  });
}
