// Nothing is lost: each history entry holds its scene, and each drawing goes into the library.

import { Board, readScene } from "../engine.ts";
import type { Change } from "../model/editor.ts";
import { messageOf, type Scene, sceneOf } from "../model/session.ts";
import type { Studio } from "../view/studio.ts";
import { keptBoards, Library } from "./library.ts";
import { bareAddress, fromFragment } from "./link.ts";

export function openingScene(): Scene {
  return sceneOf(Board.parse(".....\n..S..\n....."), [{ mark: "exit" }, { mark: "entry" }]);
}

export class Navigation {
  readonly #studio: Studio;
  readonly #library = new Library();
  /** The scene that the address bar's link stands for. Once it changes, the link goes. */
  #linked = "";
  #write: "replaceState" | "pushState" | null = "replaceState";
  #seen: unknown[] = [];
  #timer = 0;
  #warned = false;

  constructor(studio: Studio) {
    this.#studio = studio;
    studio.editor.onCommit = (changed) => this.#committed(changed);
    addEventListener("beforeunload", () => this.#record());
    addEventListener("popstate", () => this.#load((scene) => studio.editor.replace(scene)));
  }

  /** On loading: the entry's own scene after a reload, else the link's, else the last drawing. */
  async restore(): Promise<void> {
    const { session } = this.#studio;
    await this.#load((scene) => session.show(scene), keptBoards()[0]?.scene);
  }

  /** Shows another scene, so that Back returns to this one. */
  visit(scene: Scene): void {
    this.#record();
    this.#studio.session.notice = "";
    this.#write = "pushState";
    this.#studio.session.attempt(() => this.#studio.editor.replace(scene));
    this.#write = "replaceState";
  }

  /** Call each frame. A new position is recorded once it has settled. */
  watch(): void {
    const { run, setting, at } = this.#studio.session;
    const now = [run, setting, String(at)];
    if (now.every((part, i) => part === this.#seen[i])) return;
    this.#seen = now;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#record(), 300);
  }

  async #load(show: (scene: Scene) => void, lastDrawing?: string): Promise<void> {
    const { session } = this.#studio;
    const own: string | undefined = history.state?.scene;
    const fragment = own ? "" : location.hash.slice(1);
    const open = (text: string | undefined): void => {
      if (text !== undefined) show(readScene(text));
    };
    // Until it is loaded, the scene on show belongs to another entry.
    this.#write = null;
    session.notice = "";
    this.#linked = "";
    try {
      open(own ?? (fragment ? await fromFragment(fragment) : lastDrawing));
      this.#linked = session.toText();
    } catch (error) {
      session.tell(`This ${fragment ? "link" : "saved board"} cannot be opened. ${messageOf(error)}`);
      if (fragment) session.attempt(() => open(lastDrawing));
    }
    this.#write = "replaceState";
    this.#committed("scene");
  }

  #committed(changed: Change): void {
    const { session } = this.#studio;
    if (changed === "scene") {
      this.#library.turnTo(session.toText());
    } else if (changed === "board" || this.#library.hasOwn) {
      const kept = this.#library.keep(session.toText({ lesson: undefined, mode: undefined }));
      if (!kept && !this.#warned)
        session.tell("This browser's storage is full or blocked. To keep the board, use Share and save it as a file.");
      this.#warned = !kept;
    }
    this.#record();
  }

  #record(): void {
    if (!this.#write) return;
    const scene = this.#studio.session.toText();
    try {
      history[this.#write]({ scene }, "", scene === this.#linked ? location.href : bareAddress());
    } catch {
      // Browsers limit how often and how much history is written. The library still has the drawing.
    }
  }
}
