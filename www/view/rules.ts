import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Options, resolveRules } from "../engine.ts";
import type { Pane } from "../model/run.ts";
import { choice, numberField } from "./controls.ts";
import type { Studio } from "./studio.ts";
import { LABELS } from "./words.ts";

/** `options` with `part` changed, less whatever would then mean nothing. */
export function withRule(options: Options, part: Options): Options {
  const next = { ...options, ...part };
  if (!resolveRules({ moves: next.moves }).rays) return { ...next, reach: null, algorithm: "bfs" };
  if (!part.algorithm) return next;
  // Each algorithm starts from its own right marking rule.
  return { ...next, reach: null, mark: null };
}

/** One pane's rules. Only those that have an effect on its moves are offered. */
export function rulesView({ session, editor }: Studio, { index, rules }: Pane): TemplateResult {
  const set = (part: Options): void =>
    editor.change(() => ({ panes: session.setting.panes.map((own, i) => (i === index ? withRule(own, part) : own)) }));
  const casts = rules.rays && rules.algorithm === "bfs";
  return html`<div class="fields rules" role="group" aria-label="Rules of search ${index + 1}">
    ${choice("Marking", LABELS.mark, rules.mark, (mark) => set({ mark }))}
    ${choice("Moves", LABELS.moves, rules.moves, (moves) => set({ moves }))}
    ${casts ? choice("Rays", LABELS.stop, rules.stop, (stop) => set({ stop })) : nothing}
    ${rules.diagonals ? choice("Diagonals", LABELS.corners, rules.corners, (corners) => set({ corners })) : nothing}
    ${rules.rays ? choice("Algorithm", LABELS.algorithm, rules.algorithm, (algorithm) => set({ algorithm })) : nothing}
    ${casts ? numberField("Reach", rules.reach, [1, 100_000], (reach) => set({ reach }), "any") : nothing}
  </div>`;
}
