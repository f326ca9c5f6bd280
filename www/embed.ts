// <grid-wave>: the page's studio in a shadow root. `docs/embedding.md` lists its attributes.

import {
  Board,
  type Count,
  type Hints,
  implied,
  init,
  NO_ENGINE,
  type Options,
  readScene,
  type Unit,
  writeScene,
} from "./engine.ts";
import { after, END } from "./model/run.ts";
import { messageOf, type Scene, sceneOf } from "./model/session.ts";
import styles from "./style/embed.css?inline";
import { handleKey } from "./view/keys.ts";
import { OVERLAYS } from "./view/legend.ts";
import { Studio } from "./view/studio.ts";

const RULES = ["moves", "reach", "corners", "mark", "stop", "algorithm"];
const HINTS = ["format", "walls", "start", "goal"];

function readAttributes(element: HTMLElement): Scene {
  const text = (name: string): string | undefined => element.getAttribute(name)?.trim().toLowerCase() || undefined;
  const oneOf = (name: string, allowed: RegExp, expected: string): string | undefined => {
    const value = text(name);
    if (value && !allowed.test(value)) throw new Error(`${name} must be ${expected}, not "${value}"`);
    return value;
  };
  const names = Object.keys(OVERLAYS);
  const overlay = oneOf("overlay", new RegExp(`^(${names.join("|")})$`), `one of ${names.join(", ")}`);
  const position = oneOf("position", /^(\d{1,9}|end)$/, 'a number of cells or "end"');
  oneOf("theme", /^(light|dark)$/, "light or dark");
  const values = RULES.map(
    (name) => oneOf(name, /^\S+(\s+\S+)?$/, "one value, or two for two panes")?.split(/\s+/) ?? [],
  );

  const hints: Hints = Object.fromEntries(HINTS.map((name) => [name, element.getAttribute(name)]));
  const board = Board.parse(element.textContent ?? "", hints);
  try {
    const [moves, count] = implied(board);
    const panes = Array.from({ length: values.some((own) => own.length > 1) ? 2 : 1 }, (_, pane): Options => {
      const own = Object.fromEntries(RULES.map((name, i) => [name, values[i]?.[pane] ?? values[i]?.[0]])) as Options;
      return { ...own, moves: own.moves ?? moves };
    });
    const at = position === "end" ? END : after(Number(position ?? 0));
    const rest = { at, overlay, unit: (text("step") ?? "cell") as Unit, count: (text("count") ?? count) as Count };
    // The round trip has the engine check every value.
    return readScene(writeScene(board, sceneOf(board, panes, rest)));
  } finally {
    board.free();
  }
}

class GridWave extends HTMLElement {
  static observedAttributes = [...RULES, ...HINTS, "count", "step", "overlay", "position", "readonly", "theme"];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #text = new MutationObserver(() => this.#restart());
  #studio: Studio | undefined;
  #turn = 0;

  connectedCallback(): void {
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#restart();
  }

  disconnectedCallback(): void {
    this.#text.disconnect();
    this.#restart();
  }

  attributeChangedCallback(): void {
    this.#restart();
  }

  async #restart(): Promise<void> {
    const turn = ++this.#turn;
    this.#studio?.free();
    this.#studio = undefined;
    this.#shadow.replaceChildren();
    const loaded = await init().then(
      () => true,
      () => false,
    );
    if (turn !== this.#turn || !this.isConnected) return;

    const [style, root] = [document.createElement("style"), document.createElement("div")];
    style.textContent = styles;
    this.#shadow.append(style, root);
    try {
      if (!loaded) throw new Error(NO_ENGINE);
      const studio = new Studio(root, readAttributes(this));
      studio.readOnly = this.hasAttribute("readonly");
      studio.theme = this.getAttribute("theme")?.trim().toLowerCase() || null;
      root.addEventListener("keydown", (event) => handleKey(studio, event));
      this.#studio = studio;
    } catch (error) {
      root.className = "fault";
      root.textContent = `This board cannot be shown. ${messageOf(error)}`;
    }
  }
}

if (!customElements.get("grid-wave")) customElements.define("grid-wave", GridWave);
