// The controls that make a slide ask something. They write its attributes, which the engine then checks.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Exercise, Slide } from "../../engine.ts";
import { sceneOfSlide } from "../../tools.ts";
import { checkbox, entered, numberField } from "../../view/controls.ts";
import { AUTHOR } from "../../words/author.ts";

type Attributes = Slide["attributes"];

export interface Asking {
  slide: Slide;
  exercise: Exercise | null;
  /** Takes the first of these that makes a sound slide. */
  set(...choices: Attributes[]): void;
  refuse(words: string): void;
}

function select(
  label: string,
  names: Record<string, string>,
  value: string,
  pick: (value: string) => void,
): TemplateResult {
  const options = Object.entries(names).map(
    ([own, name]) => html`<option value=${own} .selected=${live(own === value)}>${name}</option>`,
  );
  return html`<select aria-label=${label} @change=${(event: Event) => pick(entered(event))}>${options}</select>`;
}

/** For each kind of question, what to ask at first: the best that the board allows. */
const FIRST: Record<string, Attributes[]> = {
  "": [{}],
  steps: [...["3", "2", "1"].map((steps) => ({ ask: "steps", steps })), { ask: "steps", position: "0" }],
  number: [{ ask: "distance" }, { ask: "queued" }],
  draw: [
    { ask: "board", make: "wrong" },
    { ask: "board", make: "longest >= 8" },
  ],
};

function details({ slide, exercise, set, refuse }: Asking): unknown {
  const change = (part: Attributes): void => set({ ...slide.attributes, ...part });
  const count = (label: string, value: number, most: number, set: (value: number) => void): TemplateResult =>
    numberField({ label, value, range: [1, most], refuse, set: (own) => set(own ?? value) });
  if (exercise?.kind === "steps")
    return count(AUTHOR.steps, exercise.steps, 20, (steps) => change({ steps: String(steps) }));
  if (exercise?.kind === "number")
    return select(AUTHOR.figure, AUTHOR.figures, exercise.figure, (ask) => change({ ask }));
  const { condition } = exercise ?? {};
  const make = ({
    figure = "",
    bound = ">=",
    number = 8,
  }: {
    figure?: string;
    bound?: string;
    number?: number;
  }): void => change({ make: figure === "wrong" ? figure : `${figure} ${bound} ${number}` });
  return html`${select(AUTHOR.condition, { wrong: AUTHOR.wrong, ...AUTHOR.figures }, condition?.figure ?? "wrong", (figure) => make({ ...condition, figure }))}
    ${condition ? select(AUTHOR.bound, AUTHOR.bounds, condition.bound, (bound) => make({ ...condition, bound })) : nothing}
    ${condition ? count(AUTHOR.target, condition.number, 1_000_000, (number) => make({ ...condition, number })) : nothing}`;
}

export function questionView(asking: Asking): TemplateResult {
  const { slide, exercise, set } = asking;
  const { ask, steps, make, pane, vary, ...plain } = slide.attributes;
  const kind = select(AUTHOR.question, AUTHOR.kinds, exercise?.kind ?? "", (own) =>
    set(...(FIRST[own] ?? []).map((first) => ({ ...plain, ...first }))),
  );
  if (!exercise) return html`<div class="fields asks">${kind}</div>`;
  const { panes } = sceneOfSlide({ ...slide, attributes: plain }, "");
  const namesPane = panes.length > 1 && (exercise.kind !== "draw" || exercise.condition !== null);
  const { vary: _, ...fixed } = slide.attributes;
  return html`<div class="fields asks">${kind}${details(asking)}
    ${namesPane ? select(AUTHOR.about, AUTHOR.panes, pane ?? "2", (pane) => set({ ...slide.attributes, pane })) : nothing}
    ${checkbox(AUTHOR.vary, vary?.toLowerCase() === "yes", (varies) => set(varies ? { ...fixed, vary: "yes" } : fixed))}
  </div>`;
}
