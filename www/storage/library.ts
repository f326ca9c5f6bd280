// The boards that the user drew, in the browser's storage. `docs/links.md` defines the keys.

const PREFIX = "gridwave.board.";

export interface Kept {
  key: string;
  time: number;
  scene: string;
}

/** Newest first. Blocked storage holds nothing. */
export function keptBoards(): Kept[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, scene]) => ({ key, scene, time: Number.parseInt(key.slice(PREFIX.length), 10) || 0 }))
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

const boardLines = (scene: string): string => String(scene.match(/^(size|start|goal|walls) .*/gm));

/** Which kept board this tab is drawing on, if any. */
export class Library {
  #key: string | undefined;

  get hasOwn(): boolean {
    return Boolean(this.#key);
  }

  /** Another scene is on show. Drawing on it starts a new entry, unless its board is a kept one. */
  turnTo(scene: string): void {
    const board = boardLines(scene);
    this.#key = keptBoards().find((kept) => boardLines(kept.scene) === board)?.key;
  }

  /** Returns false if storage is blocked or full. Nothing is ever dropped to make room. */
  keep(scene: string): boolean {
    const key = `${PREFIX}${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
    try {
      // Each save has a new key, so two tabs that draw on one board each keep their own version.
      localStorage.setItem(key, scene);
      if (this.#key) localStorage.removeItem(this.#key);
      this.#key = key;
      return true;
    } catch {
      return false;
    }
  }
}
