// Where a board lies in its viewport, and how zooming and panning change that.

import type { Area, Cell, Drawing } from "../engine.ts";
import { type Box, clamp, middle, type Point } from "./shapes.ts";

interface Extent {
  rows: number;
  cols: number;
}

/** Relative to the fitted board, so that panes of any size can share it. `x` and `y` are the shares at the middle. */
export interface Camera extends Point {
  zoom: number;
}

/** The board's top-left corner, and the side of a cell. */
export interface Placement extends Point {
  side: number;
}

export const FITTED: Camera = { zoom: 1, x: 0.5, y: 0.5 };

const LARGEST_CELL = 200;
/** Room for a six-digit distance. */
const CLOSEST_CELL = 80;
const FINGER = 44;

const fittedSide = ({ rows, cols }: Extent, viewport: Box): number =>
  clamp(Math.min(viewport.width / cols, viewport.height / rows), 1e-4, LARGEST_CELL);

export const canZoom = (board: Extent, viewport: Box): boolean => fittedSide(board, viewport) < FINGER;

export function place(camera: Camera, board: Extent, viewport: Box): Placement {
  const zoom = canZoom(board, viewport) ? camera.zoom : 1;
  const side = fittedSide(board, viewport) * zoom;
  // The board always covers the place that it has when fitted, so zooming in never shifts it.
  const offset = (room: number, span: number, centre: number): number => {
    const margin = (room - span / zoom) / 2;
    return clamp(room / 2 - centre * span, room - margin - span, margin);
  };
  return {
    side,
    x: viewport.x + offset(viewport.width, board.cols * side, camera.x),
    y: viewport.y + offset(viewport.height, board.rows * side, camera.y),
  };
}

/** The middle of a cell, or a point this many cells right of and below it. */
export const pointOf = ({ x, y, side }: Placement, { row, col }: Cell, right = 0, down = 0): Point => ({
  x: x + (col + 0.5 + right) * side,
  y: y + (row + 0.5 + down) * side,
});

export const cellAt = ({ x, y, side }: Placement, point: Point): Cell => ({
  row: Math.floor((point.y - y) / side),
  col: Math.floor((point.x - x) / side),
});

export const clampToBoard = ({ row, col }: Cell, { rows, cols }: Extent): Cell => ({
  row: clamp(row, 0, rows - 1),
  col: clamp(col, 0, cols - 1),
});

export const sameCell = (a: Cell | null | undefined, b: Cell | null | undefined): boolean =>
  Boolean(a && b && a.row === b.row && a.col === b.col);

export function areaInView(placement: Placement, board: Extent, { x, y, width, height }: Box): Area {
  const first = clampToBoard(cellAt(placement, { x, y }), board);
  const last = clampToBoard(cellAt(placement, { x: x + width, y: y + height }), board);
  return { top: first.row, left: first.col, rows: last.row - first.row + 1, cols: last.col - first.col + 1 };
}

export interface Move {
  factor?: number;
  /** The point that the zoom leaves in place. Default: the middle. */
  about?: Point;
  shift?: Point;
}

export function moved(camera: Camera, board: Extent, viewport: Box, move: Move): Camera {
  const centre = middle(viewport);
  const { factor = 1, about = centre, shift = { x: 0, y: 0 } } = move;
  const before = place(camera, board, viewport);
  const fitted = fittedSide(board, viewport);
  const zoom = canZoom(board, viewport) ? clamp(camera.zoom * factor, 1, CLOSEST_CELL / fitted) : 1;
  const side = fitted * zoom;
  const share = (axis: "x" | "y", cells: number): number => {
    const corner = about[axis] - ((about[axis] - before[axis]) * side) / before.side + shift[axis];
    return (centre[axis] - corner) / (cells * side);
  };
  return zoom === 1 ? FITTED : { zoom, x: share("x", board.cols), y: share("y", board.rows) };
}

/** Pans as little as brings a cell and its neighbours into view. */
export function revealing(camera: Camera, board: Extent, viewport: Box, cell: Cell): Camera {
  const placement = place(camera, board, viewport);
  const { x, y } = pointOf(placement, cell);
  const shortfall = (at: number, room: number): number => {
    const margin = Math.min(Math.max(1.5 * placement.side, 24), room / 2);
    return clamp(at, margin, room - margin) - at;
  };
  const shift = { x: shortfall(x - viewport.x, viewport.width), y: shortfall(y - viewport.y, viewport.height) };
  return shift.x || shift.y ? moved(camera, board, viewport, { shift }) : camera;
}

/** The endpoints that get a sign. */
export const startsOf = ({ start, moreStarts = [] }: Drawing): Cell[] => [start, ...moreStarts];
export const goalsOf = ({ goal, moreGoals = [] }: Drawing): Cell[] => (goal ? [goal, ...moreGoals] : []);
