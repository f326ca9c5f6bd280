import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Pane } from "../model/run.ts";
import { button, type View } from "../view/controls.ts";
import { download } from "../view/output.ts";
import type { Studio } from "../view/studio.ts";

import type { Language, Role } from "./listings/listing.ts";

/** The role of the line that made the pane's last event. */
function running({ visit, rules }: Pane): Role | undefined {
  const { last, entry } = visit;
  switch (last?.kind) {
    case "marked":
      return !entry ? "mark-start" : "mark";
    case "queued":
      return !entry ? "queue-start" : "queue";
    case "ray-ended":
      return last.reason === "level" || last.reason === "visited"
        ? "stop"
        : rules.rays && rules.algorithm === "bfs"
          ? "ray"
          : "moves";
    case "finished":
      return last.outcome === "found" ? "found" : "empty";
    default:
      return last?.kind;
  }
}

/** Each pane's rules as a program, with the running line lit and the lines that the other pane lacks marked. */
export class CodeView {
  readonly #studio: Studio;
  #loading: Promise<void> | undefined;
  #languages: Language[] = [];
  #language: Language | undefined;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  button(): TemplateResult {
    const studio = this.#studio;
    const open = studio.isOpen("code");
    const toggle = (): void => {
      // A line runs once an event, so larger steps would always light the same one.
      studio.session.change({ unit: open ? "cell" : "event" });
      studio.toggle("code");
    };
    return button("Code", toggle, { class: "quiet", expanded: open });
  }

  view(pane: Pane): View {
    const studio = this.#studio;
    const { session } = studio;
    if (!studio.isOpen("code") || studio.onPick) return nothing;
    this.#loading ??= this.#load();
    const language = this.#language;
    if (!language) return nothing;
    const other = session.run.rules[1 - pane.index];
    const theirs = other && language.search(other).map(([text]) => text.trim());
    const role = running(pane);
    const choose = (next: Language) => () => {
      this.#language = next;
      session.update();
    };
    const program = (): string => language.program(pane.rules, session.board);
    return html`<div class="code">
      <div class="code-head">
        <span class="segments">${this.#languages.map((own) => button(own.name, choose(own), { pressed: own === language }))}</span>
        ${button("Copy", () => studio.copy("The whole program", program(), "Save it instead."), { class: "quiet" })}
        ${button("Save", () => download(language.file, program()), { class: "quiet" })}
      </div>
      <pre tabindex="0" role="group" aria-label="Code of search ${pane.index + 1}">${language
        .search(pane.rules)
        .map(([text, own]) => {
          const differs = theirs && !theirs.includes(text.trim());
          const lit = own !== undefined && own === role;
          return html`<span class="line ${differs ? "differs" : ""}" aria-current=${lit ? "step" : nothing}>${text}${
            differs ? html`<span class="unseen-text"> (only in this search)</span>` : nothing
          }</span>`;
        })}</pre>
    </div>`;
  }

  async #load(): Promise<void> {
    const studio = this.#studio;
    try {
      this.#languages = (await import("./listings/languages.ts")).LANGUAGES;
      this.#language = this.#languages[0];
      studio.session.update();
    } catch {
      this.#loading = undefined;
      studio.toggle("code", false);
      studio.session.tell("The code could not be loaded. Check the connection and reload: the board is kept.");
    }
  }
}
