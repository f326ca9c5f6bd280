import { html, nothing } from "lit/html.js";
import { type Board, Hunt, type Options, Shrinker } from "../engine.ts";
import { END, isWrong, type Pane } from "../model/run.ts";
import { messageOf, type Scene, sceneOf } from "../model/session.ts";
import { inSlices } from "../model/slices.ts";
import { button, type View } from "../view/controls.ts";

import type { Studio } from "../view/studio.ts";
import { arrowOf, counted, FORMATS, judgeFormat } from "../view/words.ts";

const MOST_TRIES = 20_000;

/** Finding a board that a pane's rules get wrong, and shrinking one. */
export class Counterexamples {
  readonly #studio: Studio;
  readonly #visit: (scene: Scene) => void;
  #seed = 0;
  #job: { progress: () => string; stop: AbortController } | null = null;

  constructor(studio: Studio, visit: (scene: Scene) => void) {
    this.#studio = studio;
    this.#visit = visit;
  }

  buttons(pane: Pane): View {
    const options = this.#studio.session.setting.panes[pane.index];
    if (!options || !pane.rules.canBeWrong) return nothing;
    const idle = Boolean(this.#job);
    return html`${isWrong(pane) ? button("Shrink", () => this.#shrink(options), { idle }) : nothing}
      ${button("Find a counterexample", () => this.#find(options), { idle })}`;
  }

  progress(): View {
    const job = this.#job;
    return job
      ? html`<div class="strip"><p>${job.progress()}</p>${button("Cancel", () => job.stop.abort())}</div>`
      : nothing;
  }

  /** While a counterexample is on show: what it is, and the way to take it out. */
  result(): View | null {
    const studio = this.#studio;
    const { run, setting, board } = studio.session;
    const wrong = run.panes.find(isWrong);
    if (!wrong || setting.mode !== "counterexample") return null;
    const format = judgeFormat(wrong.rules, setting.count);
    const copyOut = (): void =>
      studio.session.attempt(() => studio.copy("The board", board.toText(format), "Share shows the text."));
    return html`<p>A ${board.rows}×${board.cols} counterexample: ${wrong.summary?.distance === null ? "these rules miss the green path" : "the red path is longer than the green"}.
        <span class="wide-only">A program that tries directions in another order than ${wrong.rules.directions.map(arrowOf).join(" ")} may pass it.</span></p>
      ${button(`Copy as ${FORMATS[format]}`, copyOut, { class: "primary" })}`;
  }

  async #find(options: Options): Promise<void> {
    const hunt = new Hunt(options, ++this.#seed);
    let found: Board | undefined;
    const next = (): boolean => {
      found = hunt.tryNext();
      return !found && hunt.tried < MOST_TRIES;
    };
    await this.#work(next, () => `Tried ${counted(hunt.tried, "board")}…`);
    if (found) this.#show(found, options);
    else this.#studio.session.tell(`No counterexample in ${counted(hunt.tried, "board")}.`);
    hunt.free();
  }

  async #shrink(options: Options): Promise<void> {
    const shrinker = new Shrinker(this.#studio.session.board, options);
    const progress = (): string => `Shrinking: ${shrinker.size.join("×")}…`;
    if (await this.#work(() => shrinker.tryNext(), progress)) {
      this.#show(shrinker.board(), options);
      this.#studio.announce("Shrunk: no wall, row or column can go.");
    }
    shrinker.free();
  }

  /** Returns whether it ran to its end. Any change of board or rules cancels it. */
  async #work(next: () => boolean, progress: () => string): Promise<boolean> {
    const { session } = this.#studio;
    const { run } = session;
    const stop = new AbortController();
    this.#job = { progress, stop };
    const unchanged = (): boolean => {
      if (session.run !== run) stop.abort();
      return !stop.signal.aborted;
    };
    await inSlices(
      () => unchanged() && next(),
      stop.signal,
      () => session.update(),
    ).catch((error) => {
      stop.abort();
      session.tell(messageOf(error));
    });
    this.#job = null;
    session.update();
    return !stop.signal.aborted;
  }

  #show(board: Board, wrong: Options): void {
    const right: Options =
      (wrong.algorithm ?? "bfs") === "bfs" ? { ...wrong, stop: "level" } : { ...wrong, mark: "exit" };
    const { count } = this.#studio.session.setting;
    this.#visit(sceneOf(board, [wrong, right], { at: END, count, mode: "counterexample" }));
  }
}
