import { type Cell, readScene, stroke } from "../engine.ts";
import type { Scene, Session } from "./session.ts";

export type Tool = "wall" | "erase" | "start" | "goal" | "pan";

export type Change = "rules" | "board" | "scene";

/** The most characters of scene text that undo keeps: hundreds of judge-size boards. */
const UNDO_BUDGET = 64e6;

export const sameCell = (a: Cell | null | undefined, b: Cell | null | undefined): boolean =>
  Boolean(a && b && a.row === b.row && a.col === b.col);

interface Snapshot {
  text: string;
  /** What changed next. After another scene altogether, its own position comes back too. */
  changed: Change;
}

/** Drawing, and every other change that can be undone. */
export class Editor {
  tool: Tool = "wall";
  /** Called after each finished change, with the largest thing that changed. */
  onCommit: (changed: Change) => void = () => {};

  readonly #session: Session;
  #past: Snapshot[] = [];
  #future: Snapshot[] = [];
  #stroke: { tool: Tool; last: Cell; before: string; changed: boolean } | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** What a press on `cell` would do. An endpoint is picked up, and the wall tool erases a wall. */
  toolAt(cell: Cell): Tool {
    const { board } = this.#session;
    if (this.tool !== "wall" && this.tool !== "erase") return this.tool;
    if (board.isWall(cell)) return "erase";
    if (sameCell(cell, board.goal)) return "goal";
    return sameCell(cell, board.start) ? "start" : this.tool;
  }

  press(cell: Cell, tool: Tool = this.toolAt(cell)): void {
    this.release();
    this.#stroke = { tool, last: cell, before: this.#session.toText(), changed: false };
    this.drag(cell);
  }

  /** Carries the stroke on to `cell`. After `lift`, it leaves no line behind it. */
  drag(cell: Cell, lift = false): void {
    const current = this.#stroke;
    if (!current) return;
    const { board } = this.#session;
    const { tool } = current;
    let changed = false;
    if (tool === "wall" || tool === "erase") {
      changed = stroke(board, lift ? cell : current.last, cell, tool === "wall");
    } else if (tool !== "pan" && !board.isWall(cell) && !sameCell(board[tool], cell)) {
      board[tool] = cell;
      changed = true;
    }
    current.last = cell;
    current.changed ||= changed;
    if (changed) this.#session.boardEdited();
  }

  release(): void {
    const finished = this.#stroke;
    this.#stroke = null;
    if (finished?.changed) this.#commit({ text: finished.before, changed: "board" });
  }

  /** Takes back the stroke in progress: its finger was the first of a pinch. */
  cancel(): void {
    const dropped = this.#stroke;
    this.#stroke = null;
    if (dropped?.changed) this.#session.change({ board: readScene(dropped.before).board });
  }

  /** Changes the board or the rules as one step that can be undone. An error is shown, and changes nothing. */
  change(make: () => Partial<Scene>): void {
    this.release();
    this.#session.attempt(() => {
      const text = this.#session.toText();
      const part = make();
      this.#session.change(part);
      this.#commit({ text, changed: part.board ? "board" : "rules" });
    });
  }

  /** Shows another scene, so that undo brings this one back. */
  replace(scene: Scene): void {
    this.release();
    const text = this.#session.toText();
    this.#session.show(scene);
    this.#session.playing = false;
    this.#commit({ text, changed: "scene" });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    this.release();
    const session = this.#session;
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push({ text: session.toText(), changed: snapshot.changed });
    const scene = readScene(snapshot.text);
    const { board, panes, count } = scene;
    if (snapshot.changed === "scene") session.show(scene);
    else session.change({ board, panes, count });
    this.onCommit(snapshot.changed);
  }

  #commit(before: Snapshot): void {
    this.#past.push(before);
    this.#future = [];
    while (this.#past.length > 1000 || this.#past.reduce((sum, { text }) => sum + text.length, 0) > UNDO_BUDGET) {
      this.#past.shift();
    }
    this.#session.update();
    this.onCommit(before.changed);
  }
}
