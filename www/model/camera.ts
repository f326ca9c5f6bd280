import type { Cell } from "../engine.ts";

export interface Size {
  width: number;
  height: number;
}

interface Extent {
  rows: number;
  cols: number;
}

/** Where the board lies on a canvas, in CSS pixels: its top-left corner and the side of a cell. */
export interface Placement extends Size {
  x: number;
  y: number;
  cell: number;
}

const MARGIN = 3;
/** Room above and left of the board for the numbers of its columns and rows. */
const GUTTER = 13;
const LARGEST_CELL = 190;
const CLOSEST_CELL = 72;

/** Whether cells can get too small for a finger or a number. */
export const needsZoom = ({ rows, cols }: Extent): boolean => rows > 10 || cols > 14;

export function cellAt({ x, y, cell }: Placement, px: number, py: number): Cell {
  return { row: Math.floor((py - y) / cell), col: Math.floor((px - x) / cell) };
}

/** Pan and zoom, relative to the fitted board, so that panes of any size can share it. */
export class Camera {
  #zoom = 1;
  /** The point at the middle of the canvas, as shares of the board's width and height. */
  #centre = { x: 0.5, y: 0.5 };

  place({ rows, cols }: Extent, { width, height }: Size): Placement {
    const cell = fittedCell({ rows, cols }, { width, height }) * this.#zoom;
    // The board always covers the place that it has when fitted, so zooming in never shifts it.
    const offset = (room: number, span: number, centre: number): number => {
      const fitted = span / this.#zoom;
      const margin = (room + GUTTER - fitted) / 2;
      return clamp(room / 2 - centre * span, margin + fitted - span, margin);
    };
    return {
      width,
      height,
      cell,
      x: offset(width, cols * cell, this.#centre.x),
      y: offset(height, rows * cell, this.#centre.y),
    };
  }

  /** Zooms by `factor` about a point of the canvas, then moves the board by `dx`, `dy`. */
  move(board: Extent, size: Size, { factor = 1, px = size.width / 2, py = size.height / 2, dx = 0, dy = 0 }): void {
    const before = this.place(board, size);
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(1, CLOSEST_CELL / fittedCell(board, size)));
    const { cell } = this.place(board, size);
    const x = px - ((px - before.x) * cell) / before.cell + dx;
    const y = py - ((py - before.y) * cell) / before.cell + dy;
    this.#centre = { x: (size.width / 2 - x) / (board.cols * cell), y: (size.height / 2 - y) / (board.rows * cell) };
  }

  /** Pans as little as brings a cell into view. */
  reveal(board: Extent, size: Size, { row, col }: Cell): void {
    const { x, y, cell } = this.place(board, size);
    const shortfall = (at: number, room: number): number => clamp(at, cell, room - 2 * cell) - at;
    this.move(board, size, { dx: shortfall(x + col * cell, size.width), dy: shortfall(y + row * cell, size.height) });
  }
}

function fittedCell({ rows, cols }: Extent, { width, height }: Size): number {
  return clamp(
    Math.min((width - GUTTER - 2 * MARGIN) / cols, (height - GUTTER - 2 * MARGIN) / rows),
    1e-4,
    LARGEST_CELL,
  );
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
