import { html, nothing, type TemplateResult } from "lit/html.js";
import { Board, writeScene } from "../engine.ts";
import { after, END, type Run, START, shortest } from "../model/run.ts";
import { type Scene, sceneOf } from "../model/session.ts";
import { button } from "../view/controls.ts";
import type { Studio } from "../view/studio.ts";
import { answer, figure } from "../view/words.ts";
import { type Beat, LESSONS, type Lesson } from "./lessons.ts";

interface Stop {
  /** As a scene names it: the lesson's id, then the beat's number. */
  name: string;
  lesson: Lesson;
  beat: Beat;
}

const STOPS: Stop[] = LESSONS.flatMap((lesson) =>
  lesson.beats.map((beat, i) => ({ name: `${lesson.id} ${i + 1}`, lesson, beat })),
);

function sceneAt({ name, beat }: Stop): Scene {
  const { board, panes, at, unit = "cell", count = "moves", overlay } = beat;
  const moment = at === "end" ? END : at === "difference" ? START : Array.isArray(at) ? after(...at) : after(at);
  return sceneOf(Board.parse(board.join("\n")), panes, { at: moment, unit, count, overlay, lesson: name });
}

/** Walks through the lessons. Which beat is on show is part of the scene, so links and Back know it. */
export class Guide {
  readonly #studio: Studio;
  readonly #visit: (scene: Scene) => void;
  #shown: Stop | undefined;
  #judged: { run: Run; isOwn: boolean } | undefined;

  constructor(studio: Studio, visit: (scene: Scene) => void) {
    this.#studio = studio;
    this.#visit = visit;
  }

  menu(close: () => void): TemplateResult {
    const item = (lesson: Lesson): TemplateResult => {
      const begin = (): void => {
        close();
        this.#go(STOPS.find((stop) => stop.lesson === lesson));
      };
      return html`<li><button type="button" @click=${begin}><b>${lesson.title}</b> <span>${lesson.point}</span></button></li>`;
    };
    return html`<ol class="lessons">${LESSONS.map(item)}</ol>`;
  }

  /** A clicker turns the beats. On a board of the user's own it steps the search instead. */
  handleKey(key: string): boolean {
    const stop = this.#stop;
    const by = { PageDown: 1, PageUp: -1 }[key];
    if (!stop || !by || this.#isOwn(stop)) return false;
    this.#go(STOPS[STOPS.indexOf(stop) + by]);
    return true;
  }

  /** Null outside a lesson. */
  view(): TemplateResult | null {
    const studio = this.#studio;
    const stop = this.#stop;
    if (stop !== this.#shown) {
      this.#shown = stop;
      for (const panel of ["code", "growth"] as const) studio.toggle(panel, stop?.beat.show === panel);
    }
    if (!stop) return null;
    const { lesson, beat } = stop;
    const [back, next] = [-1, 1].map((by) => STOPS[STOPS.indexOf(stop) + by]);
    const { title, question } = studio.session.setting;
    const leave = (): void => studio.session.change({ lesson: undefined });
    const words = this.#isOwn(stop)
      ? html`You changed the board or its rules. ${button("Back to the lesson", () => this.#go(stop), { class: "link" })}`
      : this.#fill(beat.text);
    return html`<div class="prompt guide" role="group" aria-label="Lesson">
      <p aria-live="polite"><small>${LESSONS.indexOf(lesson) + 1}. ${lesson.title} · ${lesson.beats.indexOf(beat) + 1} of ${lesson.beats.length}</small>
        <span class="beat">${words}</span>${title || question ? html` <b>${title} ${question}</b>` : nothing}</p>
      <span class="turn">
        ${button("Back", () => this.#go(back), { idle: !back })}
        ${next ? button(next.lesson === lesson ? "Next" : "Next lesson", () => this.#go(next), { class: "primary" }) : button("Finish", leave, { class: "primary" })}
        ${button("Leave the lesson", leave, { icon: "close", class: "quiet" })}
      </span>
    </div>`;
  }

  /** The beat on show, unless its board or rules were changed. */
  get intactBeat(): string | undefined {
    const stop = this.#stop;
    return stop && !this.#isOwn(stop) ? stop.name : undefined;
  }

  get #stop(): Stop | undefined {
    return STOPS.find(({ name }) => name === this.#studio.session.setting.lesson);
  }

  #go(stop: Stop | undefined): void {
    if (!stop) return;
    const { session, editor } = this.#studio;
    if (stop.lesson === this.#stop?.lesson) editor.replace(sceneAt(stop));
    else this.#visit(sceneAt(stop));
    if (stop.beat.at === "difference") session.command((stage) => stage.findDifference());
  }

  /** Whether the board or the rules were changed, so that the beat's words may no longer be true. */
  #isOwn(stop: Stop): boolean {
    const { session } = this.#studio;
    if (this.#judged?.run !== session.run) {
      const scene = sceneAt(stop);
      const own = writeScene(session.board, { ...scene, panes: session.setting.panes });
      this.#judged = { run: session.run, isOwn: own !== writeScene(scene.board, scene) };
      scene.board.free();
    }
    return this.#judged.isOwn;
  }

  /** Replaces each `{pane.figure}` with what the engine found. */
  #fill(text: string): string {
    const { run, setting } = this.#studio.session;
    return text.replace(/\{([12])\.(\w+)\}/g, (_, number: string, name: string) => {
      const pane = run.panes[Number(number) - 1];
      if (!pane?.summary) return "…";
      const { counts, cells, distance } = pane.summary;
      if (name === "answer" || name === "truth") {
        return answer(name === "truth" ? (shortest(pane) ?? null) : distance, setting.count, pane.rules);
      }
      // A flood that searches from each cell once looks along every edge from both ends.
      const figures: Record<string, number> = { ...counts, cells, edges: counts.looks / 2, limit: pane.queueLimit };
      return figure(figures[name] ?? Number.NaN);
    });
  }
}
