import { html, nothing, render, type TemplateResult } from "lit/html.js";
import type { Quiz } from "../draw/board.ts";
import { type Palette, readPalette } from "../draw/palette.ts";
import type { Cell, Overlay, Recipe } from "../engine.ts";
import { Editor } from "../model/editor.ts";
import { type Scene, Session } from "../model/session.ts";
import { BoardCanvas } from "./canvas.ts";
import { button, type View } from "./controls.ts";
import { listenToKeyboard } from "./cursor.ts";
import { targetOf } from "./keys.ts";
import { legendView, OVERLAYS } from "./legend.ts";
import { narrate } from "./narrate.ts";
import { copy, NO_CLIPBOARD } from "./output.ts";
import { type PaneExtras, paneView } from "./pane.ts";
import { listenToPointer } from "./pointer.ts";
import { QueueView } from "./queue.ts";
import { boardPanel, toolsView } from "./tools.ts";
import { transportView } from "./transport.ts";

type Panel = "rules" | "board" | "code" | "growth";

const DARK = matchMedia("(prefers-color-scheme: dark)");
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** The panes, legend and controls around one session: all of an embed, and most of the page. */
export class Studio {
  readonly root: HTMLElement;
  readonly session: Session;
  readonly editor: Editor;
  readonly canvases: BoardCanvas[];
  readonly queues = [new QueueView(), new QueueView()];
  readonly recipe: Pick<Recipe, "pattern"> & { seed: number; density: number } = { seed: 1, density: 25 };
  readOnly = false;
  /** Overrides the system's choice. */
  theme: string | null = null;
  /** Shortcuts that are one printable character. Speech input types those by accident, so they can be turned off. */
  characterKeys = true;
  /** While this is set, a press on a cell answers a question instead of drawing. */
  onPick: ((cell: Cell) => void) | null = null;
  quiz: Quiz | null = null;
  /** What goes into `root`. */
  layout: () => TemplateResult = () => this.view();

  readonly #open = new Set<Panel>();
  readonly #listening = new AbortController();
  #palette: { key: string; colours: Palette } | undefined;
  #toast = { words: "", timer: 0 };
  #announcement = "";
  #announcedStep = "";

  constructor(root: HTMLElement, scene: Scene) {
    this.root = root;
    this.session = new Session(scene);
    this.editor = new Editor(this.session);
    this.canvases = [0, 1].map((index) => new BoardCanvas(this, index));
    this.canvases.forEach(listenToPointer);
    this.canvases.forEach(listenToKeyboard);
    this.session.onFrame = () => this.#render();
    root.tabIndex = -1;
    root.classList.add("gridwave");

    const { signal } = this.#listening;
    DARK.addEventListener("change", () => this.session.update(), { signal });
    this.#watchDensity();
    // After a click with a pointer, Space should play, not press the same button again.
    const refocus = (event: MouseEvent): void => {
      if (event.detail > 0 && targetOf(event)?.closest("button") && !root.querySelector("dialog[open]"))
        this.takeKeys();
    };
    root.addEventListener("click", refocus, { signal });
    this.session.update();
  }

  get overlay(): Overlay {
    const { overlay } = this.session.setting;
    return overlay && Object.hasOwn(OVERLAYS, overlay) ? (overlay as Overlay) : "distance";
  }

  get palette(): Palette {
    const key = `${this.root.dataset.theme} ${this.root.className}`;
    if (this.#palette?.key !== key) this.#palette = { key, colours: readPalette(this.root) };
    return this.#palette.colours;
  }

  get stillness(): boolean {
    return STILL.matches;
  }

  /** Whether keys and the wheel come here: always on the page, and in an embed once it has the focus. */
  get hasKeys(): boolean {
    return this.root.getRootNode() === document || this.root.matches(":focus-within");
  }

  takeKeys(): void {
    this.root.focus({ preventScroll: true });
  }

  isOpen(panel: Panel): boolean {
    return this.#open.has(panel);
  }

  toggle(panel: Panel, open = !this.isOpen(panel)): void {
    if (open) this.#open.add(panel);
    else this.#open.delete(panel);
    this.session.update();
  }

  /** Zooms by `factor` on the cell pointed at, or else the one being searched. 0 fits the board. */
  zoom(factor: number): void {
    const { session } = this;
    const [canvas] = this.canvases;
    if (!canvas) return;
    const { x, y, cell: side, width, height } = canvas.place;
    const cell = session.pointed ?? session.run.panes[0]?.visit.entry?.cell ?? session.board.start;
    const [px, py] = [x + (cell.col + 0.5) * side, y + (cell.row + 0.5) * side];
    const inView = px >= 0 && py >= 0 && px <= width && py <= height;
    session.camera.move(session.board, canvas.size, inView ? { factor, px, py } : { factor });
    session.update();
  }

  /** Copies `text`, and says so for a moment. If it cannot, it says what to do `instead`. */
  async copy(what: string, text: string, instead: string): Promise<void> {
    const show = (words: string, timer = 0): void => {
      clearTimeout(this.#toast.timer);
      this.#toast = { words, timer };
      this.session.update();
    };
    if (await copy(text)) show(`${what} is copied.`, window.setTimeout(show, 3000, ""));
    else this.session.tell(`${NO_CLIPBOARD} ${instead}`);
  }

  /** Says something to a screen reader alone. */
  announce(words: string): void {
    this.#announcement = words;
    this.session.update();
  }

  view(extras?: PaneExtras & { aside: View; bar: View | null }): TemplateResult {
    const { session } = this;
    const { panes } = session.run;
    return html`
      <div role="status">${this.#toast.words ? html`<p class="toast">${this.#toast.words}</p>` : nothing}${
        session.notice
          ? html`<div class="strip notice"><p>${session.notice}</p>${button("Dismiss", () => session.tell(""), { icon: "close", class: "quiet" })}</div>`
          : nothing
      }</div>
      <div class="panes ${panes.length > 1 ? "two" : ""}">${panes.map((pane) => paneView(this, pane, extras))}${extras?.aside}</div>
      <div class="dock">
        ${legendView(this)}
        ${this.isOpen("board") && !this.onPick ? boardPanel(this) : nothing}
        ${extras?.bar ?? html`<div class="bar">${this.readOnly ? nothing : toolsView(this)}${transportView(session)}</div>`}
      </div>
      <p class="unseen-text" aria-live="polite" aria-atomic="true">${this.#announcement}</p>`;
  }

  free(): void {
    this.#listening.abort();
    for (const canvas of this.canvases) canvas.free();
    this.session.free();
  }

  #render(): void {
    const { root, session } = this;
    const theme = this.theme ?? (DARK.matches ? "dark" : "light");
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    this.#announceStep();
    const focused = root.querySelector(":focus");
    render(this.layout(), root);
    // The control in use went away, and would have taken the keyboard's focus with it.
    if (focused && !focused.isConnected) this.takeKeys();
    const lists = root.querySelectorAll(".queue ol");
    for (const pane of session.run.panes) {
      this.canvases[pane.index]?.draw(pane);
      this.queues[pane.index]?.reveal(lists[pane.index]);
    }
  }

  /** Each step is read out, but not during play: only where it comes to rest. */
  #announceStep(): void {
    const { run, board, setting, playing, at } = this.session;
    if (playing || run.stage.seeking || String(at) === this.#announcedStep) return;
    const label = (index: number): string => (run.panes.length > 1 ? `Search ${index + 1}: ` : "");
    if (this.#announcedStep)
      this.#announcement = run.panes.map((pane) => label(pane.index) + narrate(pane, board, setting)).join(" ");
    this.#announcedStep = String(at);
  }

  /** Moving the window to a projector changes the density without any resize. */
  #watchDensity(): void {
    const changed = (): void => {
      this.session.update();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: this.#listening.signal,
    });
  }
}
