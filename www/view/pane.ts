import { html, nothing, type TemplateResult } from "lit/html.js";
import { isWrong, type Pane, shortest } from "../model/run.ts";
import { button, icon, type View } from "./controls.ts";
import { narrate } from "./narrate.ts";
import { rulesView } from "./rules.ts";
import type { Studio } from "./studio.ts";
import { answer, figure, headline, ruleNames } from "./words.ts";

/** What the full page adds to a pane, and an embed does without. */
export interface PaneExtras {
  beside(pane: Pane): View;
  actions(pane: Pane): View;
}

export function paneView(studio: Studio, pane: Pane, extras?: PaneExtras): TemplateResult {
  const { session, editor } = studio;
  const { index, counts } = pane;
  const { panes } = session.setting;
  const { name, rest } = ruleNames(pane.rules, session.run.rules[1 - index]);
  const toggleRules = (): void => studio.toggle("rules");
  const compare = (): void => {
    const mark = pane.rules.mark === "entry" ? "exit" : "entry";
    editor.change(() => ({ panes: [{ ...panes[0], mark }, ...panes] }));
  };
  const close = (): void => editor.change(() => ({ panes: panes.filter((_, i) => i !== index) }));
  const [count, label] = headline(counts, studio.overlay);
  const fixed = studio.readOnly || Boolean(studio.onPick);

  return html`<section class="pane" aria-label="Search ${index + 1}: ${name}">
    <div class="pane-head">
      ${
        studio.readOnly
          ? html`<span class="name">${name}</span>`
          : html`<button type="button" class="name" aria-expanded=${studio.isOpen("rules")} title="Change the rules" @click=${toggleRules}>${name}${icon("more")}</button>`
      }
      <span class="rest">${rest}</span>
      <span class="count"><b>${figure(count)}</b> ${label}</span>
      ${fixed ? nothing : panes.length > 1 ? button(`Close search ${index + 1}`, close, { icon: "close", class: "quiet tool" }) : button("Compare", compare, { class: "tool" })}
    </div>
    ${studio.isOpen("rules") ? rulesView(studio, pane) : nothing}
    <div class="pane-body">${studio.canvases[index]?.box}${extras?.beside(pane)}</div>
    ${studio.queues[index]?.view(session, pane)}
    <p class="sentence">${narrate(pane, session.board, session.setting)}</p>
    <div class="pane-foot">
      ${verdict(studio, pane)}
      <span class="counts">${figure(counts.dequeued)} out · ${figure(counts.stale)} stale · ${
        label === "looks" ? `${figure(counts.enqueued)} queued` : `${figure(counts.looks)} looks`
      } · peak ${figure(counts.peakQueue)}</span>
      ${extras?.actions(pane)}
    </div>
  </section>`;
}

/** The true answer, and a flag if this pane's rules give another. */
function verdict({ session }: Studio, pane: Pane): View {
  const moves = shortest(pane);
  if (!session.board.goal || moves === undefined) return nothing;
  const say = (value: number | null): string => answer(value, session.setting.count, pane.rules);
  return html`<span class="answer">Answer: <b>${say(moves)}</b></span>
    ${isWrong(pane) ? html`<span class="flag">Wrong: these rules give ${say(pane.summary?.distance ?? null)}</span>` : nothing}`;
}
