import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Cell, Options, Question } from "../engine.ts";
import { sameCell } from "../model/editor.ts";
import { after, type Run, START } from "../model/run.ts";
import { button } from "../view/controls.ts";
import type { Studio } from "../view/studio.ts";
import { cellName, directionName, listed } from "../view/words.ts";

const MISTAKES: Record<Question["rivals"][number]["rule"], string> = {
  entry: "marking on entry",
  exit: "marking on exit",
  "exit-no-skip": "marking on exit with no skip",
  level: "stopping at the same level",
  wall: "stopping only at walls",
  visited: "stopping at any mark",
  stack: "a stack, which takes the newest entry,",
  unmarked: "a search with no marks",
};

const sameCells = (a: Cell[], b: Cell[]): boolean =>
  a.length === b.length && a.every((cell) => b.some((other) => sameCell(cell, other)));

function wording({ ask, origin, direction }: Question): string {
  if (ask === "next") return "Which cell comes out of the queue next? Pick it on the board.";
  const out = `${cellName(origin)} comes out next.`;
  if (ask === "queued" || !direction) return `${out} Which cells does it queue? Pick them all, then check.`;
  return `${out} Which is the last cell that its ray ${directionName(direction)} lands on?`;
}

/** One round of questions about one run. */
interface Round {
  run: Run;
  /** Undefined until the search has come to rest, and null when it is over. */
  question?: Question | null;
  picked: Cell[];
  /** Set once the question is answered. */
  verdict?: { right: boolean; words: string };
  asked: number;
  score: number;
}

/** Predict mode: the search stops before each visit and asks what it will do. */
export class Predict {
  readonly #studio: Studio;
  #round: Round | undefined;
  /** The pair of panes to bring back afterwards, and the one that stood in for it. */
  #pair: { both: readonly Options[]; one: readonly Options[] } | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  toggle(): void {
    const { session } = this.#studio;
    if (session.setting.mode !== "predict") session.change({ mode: "predict" });
    else
      session.change({ mode: undefined, ...(this.#pair?.one === session.setting.panes && { panes: this.#pair.both }) });
  }

  /** A clicker checks the answer, and then goes on. */
  handleKey(key: string): boolean {
    if (this.#round && key === "PageDown") this.#proceed(this.#round);
    return Boolean(this.#round) && key.startsWith("Page");
  }

  /** The bar that replaces the transport; null outside predict mode. */
  view(): TemplateResult | null {
    const studio = this.#studio;
    const round = this.#sync();
    const { question, picked = [], verdict } = round ?? {};
    this.#round = round;
    studio.onPick = round ? (cell) => this.#pick(round, cell) : null;
    studio.quiz = question
      ? {
          origin: question.ask === "next" ? null : question.origin,
          direction: question.direction,
          picked,
          right: verdict ? question.cells : null,
        }
      : null;
    if (!round) return null;
    const label =
      question === null ? "Start again" : verdict ? "Next question" : question?.ask === "queued" ? "Check" : "Show me";
    return html`<div class="bar quiz" role="group" aria-label="Predict">
      <p role="status">${verdict ? html`<b class=${verdict.right ? "right" : "wrong"}>${verdict.right ? "Right." : "Not quite."}</b> ${verdict.words}` : nothing}${
        verdict ? nothing : question ? wording(question) : question === null ? "The search is over." : "Searching…"
      }</p>
      <span class="score">Score <b>${round.score}</b> of ${round.asked}</span>
      ${button(label, () => this.#proceed(round), { class: "primary" })}
      ${button("Leave", () => this.toggle())}
    </div>`;
  }

  /** The round for the run on show, with a question once the search has come to rest. */
  #sync(): Round | undefined {
    const { session } = this.#studio;
    const { mode, panes } = session.setting;
    if (mode !== "predict") return undefined;
    if (panes.length > 1) {
      // The other pane would give the answer away.
      this.#pair = { both: panes, one: panes.slice(-1) };
      session.change({ panes: this.#pair.one });
    }
    const { run } = session;
    const round = this.#round?.run === run ? this.#round : { run, picked: [], asked: 0, score: 0 };
    if (round !== this.#round)
      session.seek(
        run.finished || session.at[0] >= (run.length ?? 2 ** 32 - 1) ? START : after(session.at[0], session.at[1]),
      );
    if (round.question === undefined && !run.stage.seeking) {
      round.question = run.stage.question(round.asked);
      if (!round.question) session.command((stage) => stage.step("cell", 1));
    }
    return round;
  }

  #pick(round: Round, cell: Cell): void {
    const { question, verdict, picked } = round;
    if (!question) return;
    if (!verdict) {
      const others = picked.filter((other) => !sameCell(other, cell));
      round.picked = others.length < picked.length ? others : [...picked, cell];
      this.#studio.announce(`Picked: ${listed(round.picked.map(cellName)) || "none"}.`);
    }
    if (verdict || question.ask !== "queued") this.#proceed(round);
  }

  #proceed(round: Round): void {
    const { session } = this.#studio;
    const { question, picked } = round;
    if (question === null) {
      this.#round = undefined;
    } else if (round.verdict) {
      Object.assign(round, { question: undefined, verdict: undefined, picked: [] });
    } else if (question) {
      const right = sameCells(picked, question.cells);
      const rival = question.rivals.find(({ cells }) => sameCells(picked, cells));
      const truth =
        question.cells.length > 0 ? `The answer is ${listed(question.cells.map(cellName))}.` : "Nothing is queued.";
      round.verdict = { right, words: rival ? `That is what ${MISTAKES[rival.rule]} would do. ${truth}` : truth };
      round.asked += 1;
      round.score += Number(right);
      session.command((stage) => stage.step("cell", 1));
    }
    session.update();
  }
}
