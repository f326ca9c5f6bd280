import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Format, type Hints, readScene } from "../engine.ts";
import { messageOf, type Scene } from "../model/session.ts";
import { button, choice, entered, textField } from "../view/controls.ts";
import { counted, FORMATS } from "../view/words.ts";
import type { Importer } from "./importer.ts";
import { type Kept, keptBoards } from "./library.ts";

/** A text area with more characters makes the page crawl. */
export const LONGEST_SHOWN = 100_000;

interface Host {
  visit(scene: Scene): void;
  /** Closes the dialog if all went well, and otherwise shows it again. */
  settle(opened: boolean): void;
}

export function openView(importer: Importer, { visit, settle }: Host): TemplateResult {
  const { text, hints, error } = importer;
  const hint = (name: keyof Hints) => (value: string) => {
    importer.hints = { ...importer.hints, [name]: value || undefined };
  };
  const pickFiles = async ({ target }: Event): Promise<void> => {
    if (!(target instanceof HTMLInputElement)) return;
    const files = [...(target.files ?? [])];
    target.value = "";
    settle(await importer.openFiles(files));
  };
  const type = (event: Event): void => {
    importer.text = entered(event);
  };
  const keptView = ({ key, time, scene }: Kept): TemplateResult => {
    const size = /^size (\d+) (\d+)/m.exec(scene)?.slice(1).join("×");
    const name = `${size}, ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`;
    const open = (): void => {
      try {
        visit(readScene(scene));
        settle(true);
      } catch (fault) {
        importer.error = messageOf(fault);
        settle(false);
      }
    };
    const forget = (): void => {
      if (confirm(`Delete the board ${name}?`)) localStorage.removeItem(key);
      settle(false);
    };
    return html`<li>${button(name, open)}${button(`Delete ${name}`, forget, { icon: "close", class: "quiet" })}</li>`;
  };
  const isLong = text.length > LONGEST_SHOWN;
  const kept = keptBoards();
  return html`
    <label class="block"><span>Paste a board or a judge's input: QUEEN, Laser Phones, a maze, a 0/1 matrix, a Moving AI map</span>
      <textarea rows="7" spellcheck="false" wrap="off" autofocus .value=${live(isLong ? "" : text)} @input=${type}
        placeholder=${isLong ? `${counted(text.length, "character")}, too long to show here` : "S..\nXX.\nF.."}></textarea></label>
    <div role="alert">${error ? html`<p class="flag">${error}</p>` : nothing}</div>
    <div class="fields">
      ${choice<Format | "">("Format", { "": "Detect", ...FORMATS }, hints.format ?? "", hint("format"))}
      ${textField("Walls", hints.walls ?? "", hint("walls"), "detect")}
      ${textField("Start", String(hints.start ?? ""), hint("start"), "row,col")}
      ${textField("Goal", String(hints.goal ?? ""), hint("goal"), "row,col")}
    </div>
    <div class="fields">
      ${button("Open text", async () => settle(await importer.open(importer.text, importer.hints)), { class: "primary" })}
      <label class="file">Choose files…<input class="unseen-text" type="file" multiple @change=${pickFiles}></label>
      <small>You can also paste or drop straight onto the page.</small>
    </div>
    ${kept.length > 0 ? html`<h3>My boards</h3><ul class="kept">${kept.map(keptView)}</ul>` : nothing}`;
}
