import { html, nothing } from "lit/html.js";
import { END } from "../model/run.ts";
import { messageOf } from "../model/session.ts";
import { button, numberField, type View } from "../view/controls.ts";
import type { Studio } from "../view/studio.ts";
import { counted, figure } from "../view/words.ts";
import type { Importer } from "./importer.ts";

/** Above an opened board: what was assumed in reading it, and a way to the file's other cases. */
export function casesView(studio: Studio, importer: Importer, reopen: () => void): View {
  const { current } = importer;
  if (!current) return nothing;
  const { index, total, noun, notices } = current;
  const picker = html`<span class="picker">
    ${button(`Previous ${noun.toLowerCase()}`, () => importer.pick(index - 1), { icon: "back", idle: index === 0 })}
    ${numberField(noun, index + 1, [1, total], (number) => number && importer.pick(number - 1))} of ${figure(total)}
    ${button(`Next ${noun.toLowerCase()}`, () => importer.pick(index + 1), { icon: "forward", idle: index + 1 === total })}
  </span>`;
  return html`<div class="strip cases" role="group" aria-label="Opened file">
    ${total > 1 ? picker : nothing}${wrongCases(studio, importer, index, total)}
    ${notices.length > 0 ? html`<p class="assumed">${notices.map(messageOf).join(" ")} ${button("Change", reopen, { class: "link" })}</p>` : nothing}
  </div>`;
}

function wrongCases({ session, editor }: Studio, importer: Importer, index: number, total: number): View {
  const { panes } = session.setting;
  const suspect = panes[session.run.rules.findIndex((rules) => rules.canBeWrong)];
  if (!suspect) {
    const rules = { ...panes[0], stop: "visited", mark: "entry", algorithm: "bfs", reach: null } as const;
    const tryIt = (): void => editor.change(() => ({ panes: [rules], at: END }));
    return session.run.rules[0]?.rays ? button("Test “stop at any mark”", tryIt) : nothing;
  }
  if (total === 1) return nothing;
  importer.check(suspect);
  const { verdicts } = importer;
  const wrong = verdicts.flatMap((isWrong, i) => (isWrong ? [i] : []));
  const next = wrong.find((i) => i > index) ?? wrong[0];
  const which =
    wrong.length > 0
      ? `: ${wrong
          .slice(0, 5)
          .map((i) => i + 1)
          .join(", ")}${wrong.length > 5 ? "…" : ""}`
      : "";
  return html`<span>Wrong on ${figure(wrong.length)} of ${counted(verdicts.length, "case")}${verdicts.length < total ? " so far" : ""}${which}</span>
    ${next === undefined ? nothing : button("Next wrong case", () => importer.pick(next), { class: "primary" })}`;
}
