import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Pane } from "../model/run.ts";
import type { Scene } from "../model/session.ts";
import { CodeView } from "../teach/code.ts";
import { Counterexamples } from "../teach/counterexample.ts";
import { Growth } from "../teach/growth.ts";
import { Guide } from "../teach/guide.ts";
import { Predict } from "../teach/predict.ts";
import { button, type View } from "../view/controls.ts";
import { handleKey, isTyping } from "../view/keys.ts";
import { Studio } from "../view/studio.ts";
import { casesView } from "./cases.ts";
import { Dialog } from "./dialog.ts";
import { helpView } from "./help.ts";
import { Importer } from "./importer.ts";
import { Navigation, openingScene } from "./navigation.ts";
import { openView } from "./open.ts";
import { Share } from "./share.ts";

/** The whole page: a studio, with the menus and teaching tools around it. */
export class App {
  readonly navigation: Navigation;
  readonly #studio: Studio;
  readonly #dialog = new Dialog();
  readonly #importer: Importer;
  readonly #share: Share;
  readonly #guide: Guide;
  readonly #predict: Predict;
  readonly #counterexamples: Counterexamples;
  readonly #code: CodeView;
  readonly #growth: Growth;
  readonly #visit = (scene: Scene): void => this.navigation.visit(scene);

  constructor(root: HTMLElement) {
    const studio = new Studio(root, openingScene());
    this.#studio = studio;
    this.navigation = new Navigation(studio);
    this.#importer = new Importer(studio, this.#visit);
    this.#guide = new Guide(studio, this.#visit);
    this.#share = new Share(studio, this.#guide);
    this.#predict = new Predict(studio);
    this.#counterexamples = new Counterexamples(studio, this.#visit);
    this.#code = new CodeView(studio);
    this.#growth = new Growth(studio);
    studio.layout = () => this.#view();

    document.addEventListener("paste", (event) => isTyping(event) || this.#receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#present(false));
  }

  handleKey(event: KeyboardEvent): void {
    const plain = !(event.defaultPrevented || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey);
    if (plain && event.key === "Escape") this.#present(false);
    if (plain && event.key === "?" && this.#studio.characterKeys) this.#help();
    else if (plain && (this.#predict.handleKey(event.key) || this.#guide.handleKey(event.key))) event.preventDefault();
    else handleKey(this.#studio, event);
  }

  #view(): TemplateResult {
    const studio = this.#studio;
    // Predict mode may change the panes, so it goes first.
    const bar = this.#predict.view();
    const actions = (pane: Pane): View =>
      bar
        ? nothing
        : html`<span class="actions">${this.#counterexamples.buttons(pane)}${this.#code.button()}${this.#growth.button()}</span>`;
    this.navigation.watch();
    this.#dialog.refresh();
    return html`<header>
        <h1>${button("Gridwave", () => this.#visit(openingScene()), { class: "quiet" })}</h1>
        ${button("Lessons", () => this.#lessons())}
        ${button("Predict", () => this.#predict.toggle(), { pressed: Boolean(bar) })}
        <span class="gap"></span>
        ${button("Open", () => this.#open(), { class: "quiet" })}
        ${button("Share", () => this.#openShare(), { class: "quiet" })}
        ${button("Present", () => this.#present(true), { class: "quiet wide-only" })}
        ${button("Help and keys", () => this.#help(), { icon: "help", class: "quiet" })}
      </header>
      <main>
        ${this.#presenting ? html`<h1 class="unseen-text">Gridwave</h1>` : nothing}
        ${button("Leave Present", () => this.#present(false), { icon: "close", class: "quiet leave" })}
        ${(bar ? null : this.#guide.view()) ?? this.#prompt()}
        ${casesView(studio, this.#importer, () => this.#open())}
        ${this.#counterexamples.progress()}
        ${studio.view({ beside: (pane) => this.#code.view(pane), actions, aside: this.#growth.view(), bar })}
      </main>
      ${this.#dialog.element}`;
  }

  /** The author's title and question, or else the page's own, and the way to where two searches part. */
  #prompt(): View {
    const { session } = this.#studio;
    const { title, question } = session.setting;
    const [one, other] = session.run.rules;
    const own = title || question ? html`<p><b>${title}</b> ${question}</p>` : this.#counterexamples.result();
    if (!one || !other) return own ? html`<div class="prompt">${own}</div>` : nothing;
    const agree =
      !one.canBeWrong &&
      !other.canBeWrong &&
      (["moves", "reach", "corners"] as const).every((rule) => one[rule] === other[rule]);
    const ask =
      agree && one.mark !== other.mark
        ? "Both searches find the same distances. Which one queues more?"
        : "One board, two searches. Where do they part?";
    return html`<div class="prompt">${own ?? html`<p>${ask}</p>`}
      <span role="status">${session.run.stage.identical ? "There is no difference." : ""}</span>
      ${button("First difference", () => session.command((stage) => stage.findDifference()), { class: "tool" })}
    </div>`;
  }

  async #receive(event: Event, data: DataTransfer | null): Promise<void> {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
    event.preventDefault();
    // A spreadsheet puts a picture of the cells beside their text.
    if (text && (event.type === "paste" || files.length === 0)) this.#settle(await this.#importer.open(text, {}));
    else if (files.length > 0) this.#settle(await this.#importer.openFiles(files));
  }

  #settle(opened: boolean): void {
    if (opened) this.#dialog.close();
    else this.#open();
  }

  #open(): void {
    const host = { visit: this.#visit, settle: (opened: boolean) => this.#settle(opened) };
    const onClose = (): void => {
      this.#importer.error = "";
    };
    this.#dialog.open({ title: "Open a board", view: () => openView(this.#importer, host), onClose });
  }

  #openShare(): void {
    this.#share.begin();
    this.#dialog.open({ title: "Share this moment", view: () => this.#share.view(), onClose: () => this.#share.end() });
  }

  #lessons(): void {
    this.#dialog.open({ title: "Lessons", view: () => this.#guide.menu(() => this.#dialog.close()) });
  }

  #help(): void {
    this.#dialog.open({ title: "Help and keys", view: () => helpView(this.#studio) });
  }

  get #presenting(): boolean {
    return this.#studio.root.classList.contains("present");
  }

  #present(on: boolean): void {
    const studio = this.#studio;
    if (this.#presenting === on) return;
    studio.root.classList.toggle("present", on);
    studio.toggle("rules", false);
    studio.toggle("board", false);
    studio.takeKeys();
    // Where full screen is missing or refused, the large type alone will do.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}
