import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Format } from "../engine.ts";
import { messageOf } from "../model/session.ts";
import type { Guide } from "../teach/guide.ts";
import { button, choice, numberField, textField } from "../view/controls.ts";
import { copy, download, NO_CLIPBOARD } from "../view/output.ts";
import type { Studio } from "../view/studio.ts";
import { FORMATS, figure, judgeFormat } from "../view/words.ts";
import { bareAddress, LONGEST_LINK, toFragment } from "./link.ts";
import { LONGEST_SHOWN } from "./open.ts";

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

/** The Share dialog: this moment as a link, a file, text or a picture. */
export class Share {
  readonly #studio: Studio;
  readonly #guide: Guide;
  #link = "";
  #predict = false;
  #format: Format = "plain";
  #board: { text: string; fault?: string } = { text: "" };
  #range: { from: number; to: number | null } = { from: 0, to: null };
  #status = "";
  #filming: { progress: number; stop: AbortController } | null = null;

  constructor(studio: Studio, guide: Guide) {
    this.#studio = studio;
    this.#guide = guide;
  }

  /** Call as the dialog opens. It copies the link, if that is short enough to send. */
  async begin(): Promise<void> {
    const { session } = this.#studio;
    const [rules] = session.run.rules;
    session.command((stage) => stage.halt());
    [this.#predict, this.#range, this.#status] = [session.setting.mode === "predict", { from: 0, to: null }, ""];
    this.#setFormat(rules && session.board.goal ? judgeFormat(rules, session.setting.count) : "plain");
    await this.#relink();
    if (this.#link.length <= LONGEST_LINK) await this.#copy("Link", this.#link);
  }

  end(): void {
    this.#filming?.stop.abort();
  }

  view(): TemplateResult {
    const { session } = this.#studio;
    const { title = "", question = "" } = session.setting;
    const write = (note: "title" | "question") => (text: string) => {
      session.change({ [note]: text });
      this.#relink();
    };
    const togglePredict = (): void => {
      this.#predict = !this.#predict;
      this.#relink();
    };
    const { text, fault } = this.#board;
    const { from, to } = this.#range;
    const last = session.run.length ?? session.board.rows * session.board.cols;
    const filming = this.#filming;
    const tooLong = this.#link.length > LONGEST_LINK;
    return html`
      <div class="fields wide">${textField("Title", title, write("title"), "optional")}${textField("Question", question, write("question"), "optional")}</div>
      <label><input type="checkbox" .checked=${this.#predict} @change=${togglePredict}>Open in predict mode</label>
      ${this.#predict && session.setting.panes.length > 1 ? html`<small>It shows and asks about the second search alone. To ask about the first, close the second.</small>` : nothing}
      <div class="fields wide">
        ${
          tooLong
            ? html`<p>A link to this board would have ${figure(this.#link.length)} characters, too many to send. Send the file: it holds the same, and opens with Open.</p>`
            : html`<label><span>Link</span><input type="text" readonly .value=${this.#link} @focus=${selectAll}></label>
              ${button("Copy link", () => this.#copy("Link", this.#link), { class: "primary" })}`
        }
        ${button("Save as file", () => download("board.gridwave", this.#scene()), { class: tooLong ? "primary" : "" })}
      </div>
      ${location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname) ? html`<small>This page runs on your own computer. Others can paste the link onto their copy of Gridwave.</small>` : nothing}
      <p role="status" class="status">${this.#status}</p>
      <h3>The board as text</h3>
      <div class="fields">
        ${choice("Format", FORMATS, this.#format, (format) => this.#setFormat(format))}
        ${button("Copy text", () => this.#copy("Board", text), { idle: Boolean(fault) })}
        ${button("Save text", () => download(this.#format === "movingai" ? "board.map" : "board.txt", text), { idle: Boolean(fault) })}
      </div>
      ${fault ? html`<p class="flag">${fault}</p>` : nothing}
      ${fault || text.length > LONGEST_SHOWN ? nothing : html`<textarea rows="3" readonly wrap="off" aria-label="The board as text" .value=${text} @focus=${selectAll}></textarea>`}
      <h3>Pictures</h3>
      <div class="fields">
        ${button("Save PNG", () => this.#withPictures(async ({ still }) => download("gridwave.png", await still(this.#studio), "image/png")))}
        ${button(filming ? "Cancel GIF" : "Save GIF", () => (filming ? filming.stop.abort() : this.#film()))}
        ${numberField("From cell", from, [0, last], (from) => Object.assign(this.#range, { from: from ?? 0 }))}
        ${numberField("To cell", to, [0, last], (to) => Object.assign(this.#range, { to }), "end")}
        ${filming ? html`<progress aria-label="Making the GIF" value=${filming.progress}></progress>` : nothing}
      </div>`;
  }

  #scene(): string {
    const { session } = this.#studio;
    const kept = session.setting.mode === "counterexample" ? session.setting.mode : undefined;
    return session.toText({ mode: this.#predict ? "predict" : kept, lesson: this.#guide.intactBeat });
  }

  async #relink(): Promise<void> {
    const scene = this.#scene();
    const fragment = await toFragment(scene);
    // A later keystroke may have overtaken this one.
    if (scene === this.#scene()) this.#link = `${bareAddress()}#${fragment}`;
    this.#say("");
  }

  #setFormat(format: Format): void {
    this.#format = format;
    try {
      this.#board = { text: this.#studio.session.board.toText(format) };
    } catch (error) {
      this.#board = { text: "", fault: messageOf(error) };
    }
    this.#say("");
  }

  async #copy(what: string, text: string): Promise<void> {
    this.#say((await copy(text)) ? `${what} copied.` : `${NO_CLIPBOARD} Select the text and copy it by hand.`);
  }

  async #film(): Promise<void> {
    const filming = { progress: 0, stop: new AbortController() };
    const report = (progress: number): void => {
      filming.progress = progress;
      this.#say("");
    };
    this.#filming = filming;
    await this.#withPictures(async ({ film }) => {
      const gif = await film(this.#studio, this.#range, filming.stop.signal, report);
      if (gif) download("gridwave.gif", gif, "image/gif");
    });
    this.#filming = null;
    this.#studio.session.update();
  }

  async #withPictures(use: (pictures: typeof import("./pictures.ts")) => Promise<void>): Promise<void> {
    await import("./pictures.ts")
      .then(use)
      .catch((error) => this.#say(`The picture was not saved. ${messageOf(error)}`));
  }

  #say(status: string): void {
    this.#status = status;
    this.#studio.session.update();
  }
}
