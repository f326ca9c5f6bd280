import { type Board, type Cell, type Moment, type Options, type Setting, type Stage, writeScene } from "../engine.ts";
import { Camera } from "./camera.ts";
import { Run, START } from "./run.ts";

export type Scene = Setting & { board: Board };

/** A scene at its start, with the usual settings unless `rest` gives others. */
export function sceneOf(board: Board, panes: readonly Options[], rest: Partial<Setting> = {}): Scene {
  return { board, panes, at: START, unit: "cell", count: "moves", ...rest };
}

/** The engine's share of a 60 Hz frame, in milliseconds. */
const BUDGET = 7;

/** A board, its rules and a position: the state of one page or embed, and the loop that keeps it moving. */
export class Session {
  board: Board;
  setting: Omit<Setting, "at">;
  camera = new Camera();
  playing = false;
  /** Steps a second. */
  speed = 2;
  /** The cell under the pointer or the keyboard's cursor. */
  pointed: Cell | null = null;
  /** Something that the user should read, such as why an action was refused. */
  notice = "";
  /** Called once a frame while anything changes. */
  onFrame: () => void = () => {};

  #run: Run;
  #edited = false;
  #request = 0;
  #lastTime = 0;
  #owed = 0;

  /** Takes ownership of the scene's board. */
  constructor({ board, at, ...setting }: Scene) {
    this.#run = begin(board, setting, at);
    this.board = board;
    this.setting = setting;
  }

  /** Edits within one frame share one new run. */
  get run(): Run {
    if (this.#edited) {
      const at = this.#run.stage.target;
      this.#run.free();
      this.#run = begin(this.board, this.setting, at);
      this.#edited = false;
    }
    return this.#run;
  }

  get at(): Moment {
    return this.#run.stage.target;
  }

  /** Shows another scene, and takes ownership of its board. If that throws, the old one stays. */
  show({ board, at, ...setting }: Scene): void {
    const isOwn = board === this.board;
    let run: Run;
    try {
      run = begin(board, setting, at);
    } catch (error) {
      if (!isOwn) board.free();
      throw error;
    }
    if (board.rows !== this.board.rows || board.cols !== this.board.cols) {
      this.camera = new Camera();
      this.pointed = null;
    }
    this.#run.free();
    if (!isOwn) this.board.free();
    [this.#run, this.board, this.setting, this.#edited] = [run, board, setting, false];
    this.update();
  }

  /** Changes part of the scene. The position is kept unless one is given. */
  change(part: Partial<Scene>): void {
    if (part.board || part.panes) this.show({ ...this.setting, board: this.board, at: this.at, ...part });
    else this.setting = { ...this.setting, ...part };
    this.update();
  }

  /** Call after changing `board` in place. */
  boardEdited(): void {
    this.#edited = true;
    this.update();
  }

  toText(overrides: Partial<Setting> = {}): string {
    return writeScene(this.board, { ...this.setting, at: this.at, ...overrides });
  }

  /** Pauses, and gives the engine a command. On a small board it is done when this returns. */
  command(give: (stage: Stage) => void): void {
    this.playing = false;
    give(this.run.stage);
    this.run.work(1, this.setting.unit);
    this.update();
  }

  step(count: number): void {
    this.command((stage) => stage.step(this.setting.unit, count));
  }

  seek(at: Moment): void {
    this.command((stage) => stage.seek(at));
  }

  togglePlay(): void {
    const play = !this.playing;
    this.command((stage) => (play && this.run.finished ? stage.seek(START) : stage.halt()));
    [this.playing, this.#owed, this.#lastTime] = [play, 1, performance.now()];
  }

  /** Runs `action`, and shows its error instead of throwing it. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.tell(messageOf(error));
    }
  }

  tell(notice: string): void {
    this.notice = notice;
    this.update();
  }

  /** Asks for a frame. */
  update(): void {
    this.#request ||= requestAnimationFrame((time) => this.#frame(time));
  }

  free(): void {
    cancelAnimationFrame(this.#request);
    // Any other value than 0 keeps `update` from asking again.
    this.#request = -1;
    this.#run.free();
    this.board.free();
  }

  #frame(time: number): void {
    this.#request = 0;
    const { run } = this;
    if (this.playing && !run.stage.seeking) {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      this.#owed += (this.speed * Math.min(Math.max(time - this.#lastTime, 0), 100)) / 1000;
      if (this.#owed >= 1) run.stage.step(this.setting.unit, Math.floor(this.#owed));
      this.#owed %= 1;
    }
    this.#lastTime = time;
    let busy = false;
    this.attempt(() => {
      busy = run.work(BUDGET, this.setting.unit);
    });
    if (run.finished) this.playing = false;
    if (busy || this.playing) this.update();
    this.onFrame();
  }
}

function begin(board: Board, { panes, unit }: { panes: readonly Options[]; unit: Setting["unit"] }, at: Moment): Run {
  const run = new Run(board, panes, at);
  run.work(0, unit);
  return run;
}

/** An error as a sentence. The engine names command-line flags in brackets, which the page has no use for. */
export function messageOf(error: unknown): string {
  const text = (error instanceof Error ? error.message : String(error)).replace(/ \(--[^)]*\)/g, "");
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
