import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Cell, QueueEntry } from "../engine.ts";
import { clamp } from "../model/camera.ts";
import { sameCell } from "../model/editor.ts";
import { type Pane, queueLength } from "../model/run.ts";
import type { Session } from "../model/session.ts";
import { entered } from "./controls.ts";
import { describeEntry } from "./narrate.ts";
import { arrowOf, cellName, figure } from "./words.ts";

/** How many entries are in the document at once. */
const WINDOW = 24;

/** A window onto a queue of any length. */
export class QueueView {
  #skip = 0;
  #revealed = false;
  /** The cell pointed at from the queue itself, which must not scroll it. */
  #own: Cell | null = null;
  #sought: { key: string; place: number | undefined } = { key: "", place: undefined };

  view(session: Session, pane: Pane): TemplateResult {
    const { stage } = session.run;
    const length = queueLength(pane);
    const last = Math.max(0, length - WINDOW);
    const lit = session.pointed;
    const key = lit && lit !== this.#own && !session.playing ? `${cellName(lit)}${pane.position}` : "";
    if (key !== this.#sought.key) {
      this.#sought = {
        key,
        place: lit && key && last > 0 ? stage.placeInQueue(pane.index, lit.row, lit.col) : undefined,
      };
    }
    const { place } = this.#sought;
    const skip = clamp(
      place !== undefined && (place < this.#skip || place >= this.#skip + WINDOW) ? place - 2 : this.#skip,
      0,
      last,
    );

    const point = (cell: Cell | null): void => {
      this.#own = cell;
      session.pointed = cell;
      session.update();
    };
    const chip = (entry: QueueEntry): TemplateResult => {
      const kind = entry.stale ? "stale" : entry.duplicate ? "duplicate" : "";
      const costs = entry.estimate !== null ? `g${entry.distance} h${entry.estimate}` : `g${entry.distance}`;
      return html`<li class="chip ${kind} ${sameCell(entry.cell, lit) ? "lit" : ""}"
        @pointerenter=${() => point(entry.cell)} @pointerleave=${() => point(null)}><span aria-hidden="true"
        >${cellName(entry.cell)}${entry.heading ? arrowOf(entry.heading) : ""}${
          pane.rules.algorithm === "bfs" ? nothing : html` <small>${costs}</small>`
        }</span><span class="unseen-text">${describeEntry(entry)}</span></li>`;
    };
    const scroll = (event: Event): void => {
      this.#skip = Number(entered(event));
      session.update();
    };
    return html`<div class="queue">
      <span class="end">${skip > 0 ? `#${figure(skip + 1)}` : "front"} ▸</span>
      <ol tabindex="0" start=${skip + 1} aria-label="Queue ${pane.index + 1}, front first: ${figure(length)} waiting">${stage.queue(pane.index, skip, WINDOW).map(chip)}</ol>
      ${last > 0 ? html`<input type="range" aria-label="Place in queue ${pane.index + 1}" max=${last} .value=${String(skip)} @input=${scroll}>` : nothing}
      <span class="end">${length > 0 ? `${figure(length)} waiting` : "empty"}</span>
    </div>`;
  }

  /** After rendering: brings the entry for the cell pointed at into view. */
  reveal(list: Element | undefined): void {
    const lit = this.#sought.key && list?.querySelector<HTMLElement>(".lit");
    if (list && (lit || this.#revealed))
      list.scrollLeft = lit ? lit.offsetLeft + lit.offsetWidth + 8 - list.clientWidth : 0;
    this.#revealed = Boolean(lit);
  }
}
