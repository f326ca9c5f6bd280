import type { Board, Cell, Direction, Overlay, Stage } from "../engine.ts";
import { cellAt, clamp, type Placement } from "../model/camera.ts";
import { sameCell } from "../model/editor.ts";
import { isWrong, type Pane } from "../model/run.ts";
import { type Area, drawCells, drawLabels, drawPixels, readCells, SMALLEST_NUMBERED } from "./cells.ts";
import { drawHint, drawPath, drawRay } from "./lines.ts";
import { inkOn } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** Below this many pixels a cell is one colour. */
const SMALLEST_DRAWN = 10;

/** What a prediction puts on the board. */
export interface Quiz {
  origin: Cell | null;
  direction: Direction | null;
  picked: Cell[];
  /** The right answer, once it has been given away. */
  right: Cell[] | null;
}

export interface Picture {
  board: Board;
  stage: Stage;
  pane: Pane;
  overlay: Overlay;
  mirrors: boolean;
  /** How far the rays have grown, from 0 to 1. */
  grown: number;
  pointed?: Cell | null;
  quiz?: Quiz | null;
}

/** Draws one pane. The canvas, PNG export and GIF export all come through here. */
export function drawBoard(pen: Pen, picture: Picture): void {
  const { board, stage, pane, overlay, quiz } = picture;
  const { palette, size } = pen;
  const area = visibleArea(board, pen.place);
  const cells = size < SMALLEST_DRAWN ? [] : readCells(stage, pane.index, area);
  if (size < SMALLEST_DRAWN) drawPixels(pen, stage, pane.index, area, overlay);
  else drawCells(pen, cells, overlay);

  if (size >= SMALLEST_NUMBERED) drawAxes(pen, area);

  const frameWidth = clamp(size / 14, 2, 6);
  const { entry, rays } = pane.visit;
  if (quiz && !quiz.right) {
    if (quiz.origin) pen.frame(quiz.origin, palette.ray, frameWidth);
    if (quiz.origin && quiz.direction) drawHint(pen, quiz.origin, quiz.direction);
  } else if (entry) {
    pen.frame(entry.cell, palette.ray, frameWidth);
    const isStep = !pane.rules.rays || pane.rules.algorithm !== "bfs";
    for (const ray of rays) drawRay(pen, entry.cell, ray, picture.grown, isStep);
  }
  if (pane.outcome && pane.truth && isWrong(pane)) drawPath(pen, pane.truth, palette.path, false, true);
  if (pane.path) drawPath(pen, pane.path, isWrong(pane) ? palette.wrong : palette.path, picture.mirrors);

  // A mirror takes the place of its cell's number.
  const isMirror = ({ row, col }: Cell): boolean =>
    picture.mirrors && Boolean(pane.path?.some((at, i, path) => i % 2 === 0 && at === row && path[i + 1] === col));
  drawLabels(
    pen,
    cells.filter((cell) => !isMirror(cell)),
    overlay,
    pane.rules.directions,
  );
  for (const [letter, cell] of [
    ["F", board.goal],
    ["S", board.start],
  ] as const) {
    if (!cell) continue;
    const isNumbered = cells.some((view) => sameCell(view, cell) && view.added > 0) && !isMirror(cell);
    const shared = sameCell(board.start, board.goal);
    drawEndpoint(pen, cell, letter, (isNumbered || shared) && size >= 2 * SMALLEST_NUMBERED, shared);
  }

  for (const cell of quiz?.picked ?? []) {
    const isRight = quiz?.right?.some((right) => sameCell(right, cell));
    drawVerdict(
      pen,
      cell,
      !quiz?.right ? "?" : isRight ? "✓" : "✕",
      !quiz?.right ? palette.focus : isRight ? palette.path : palette.wrong,
    );
  }
  for (const cell of quiz?.right ?? []) {
    if (!quiz?.picked.some((picked) => sameCell(picked, cell))) drawVerdict(pen, cell, "!", palette.path);
  }
  if (picture.pointed) pen.frame(picture.pointed, palette.focus, Math.max(2, frameWidth * 0.7));
}

function visibleArea(board: Board, place: Placement): Area {
  const [first, last] = [cellAt(place, 0, 0), cellAt(place, place.width, place.height)];
  const [top, left] = [clamp(first.row, 0, board.rows - 1), clamp(first.col, 0, board.cols - 1)];
  return {
    top,
    left,
    rows: clamp(last.row, top, board.rows - 1) - top + 1,
    cols: clamp(last.col, left, board.cols - 1) - left + 1,
  };
}

/** The queue and the sentences name cells by these numbers. */
function drawAxes(pen: Pen, { top, left, rows, cols }: Area): void {
  const [outside, size] = [-0.5 - 8 / pen.size, clamp(pen.size / 5, 10, 14)];
  for (let row = top; row < top + rows; row++)
    pen.text(`${row}`, pen.at({ row, col: 0 }, outside), size, pen.palette.muted);
  for (let col = left; col < left + cols; col++)
    pen.text(`${col}`, pen.at({ row: 0, col }, 0, outside), size, pen.palette.muted);
}

/** In the middle of its cell, or in a corner when the cell has a number to show. */
function drawEndpoint(pen: Pen, cell: Cell, letter: "S" | "F", aside: boolean, shared: boolean): void {
  const side = Math.max(13, pen.size * (aside ? 0.3 : 0.6));
  const inset = aside ? 0.47 - side / pen.size / 2 : 0;
  const middle = pen.at(cell, -inset, shared && letter === "F" ? inset : -inset);
  const colour = letter === "S" ? pen.palette.ink : pen.palette.path;
  pen.box(middle, side, side, colour, pen.palette.card);
  pen.text(letter, middle, side * 0.75, inkOn(colour));
}

function drawVerdict(pen: Pen, cell: Cell, sign: string, colour: string): void {
  pen.frame(cell, colour, clamp(pen.size / 11, 2.5, 7));
  const radius = Math.max(7, pen.size * 0.16);
  const middle = pen.at(cell, 0.3, 0.3);
  pen.disc(middle, radius, colour, pen.palette.card);
  pen.text(sign, middle, radius * 1.3, inkOn(colour));
}
