import type { Cell, Direction, Overlay, Stage } from "../engine.ts";
import { BLACK, HEAT, heatOf, inkOn, type Palette, toRgba, WHITE } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** In the order of `Look` in `src/wasm/paint.rs`. */
const LOOKS = ["wall", "unseen", "waiting", "waiting-marked", "done"] as const;

/** Below this many pixels a cell has no room for a number. */
export const SMALLEST_NUMBERED = 17;

export interface Area {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

export interface CellView extends Cell {
  look: (typeof LOOKS)[number];
  /** -1 until the cell is marked. */
  distance: number;
  added: number;
  waiting: number;
  looks: number;
  parent: Cell | null;
  /** Bit i: direction i is waiting. Bit 8 + i: it has been taken out. */
  headings: number;
}

export function readCells(stage: Stage, pane: number, { top, left, rows, cols }: Area): CellView[] {
  const numbers = stage.cells(pane, top, left, rows, cols);
  return Array.from({ length: rows * cols }, (_, index) => {
    const field = (offset: number): number => numbers[index * 8 + offset] ?? 0;
    return {
      row: top + Math.floor(index / cols),
      col: left + (index % cols),
      look: LOOKS[field(0)] ?? "wall",
      distance: field(1),
      added: field(2),
      waiting: field(3),
      looks: field(4),
      parent: field(5) < 0 ? null : { row: field(5), col: field(6) },
      headings: field(7),
    };
  });
}

const heatCount = (cell: CellView, overlay: Overlay): number =>
  overlay === "added" || overlay === "looks" ? cell[overlay] : 0;

/** The fill says whether a cell is marked. Waiting is a separate sign, the disc. */
function fillOf(cell: CellView, overlay: Overlay, palette: Palette): string {
  if (heatCount(cell, overlay) > 0) return heatOf(heatCount(cell, overlay));
  if (cell.look === "waiting-marked") return palette.marked;
  return cell.look === "waiting" ? palette.unseen : palette[cell.look];
}

const hasDisc = (cell: CellView, overlay: Overlay): boolean => cell.waiting > 0 && heatCount(cell, overlay) === 0;

export function drawCells(pen: Pen, cells: CellView[], overlay: Overlay): void {
  const { context, place, palette, size } = pen;
  // Edges fall on device pixels, or the grid lines would blur and differ in width.
  const scale = context.getTransform().a;
  const snap = (value: number): number => Math.round(value * scale) / scale;
  const gap = Math.max(1, Math.floor(scale * (size > 60 ? 2 : 1))) / scale;
  for (const cell of cells) {
    const [x, y] = [snap(place.x + cell.col * size), snap(place.y + cell.row * size)];
    const [width, height] = [snap(place.x + (cell.col + 1) * size) - x, snap(place.y + (cell.row + 1) * size) - y];
    context.fillStyle = palette.line;
    context.fillRect(x, y, width + gap, height + gap);
    context.fillStyle = fillOf(cell, overlay, palette);
    context.fillRect(x + gap, y + gap, width - gap, height - gap);
  }
  for (const cell of cells.filter((cell) => hasDisc(cell, overlay))) {
    pen.disc(pen.at(cell), size * 0.3, palette.waiting, size < SMALLEST_NUMBERED ? null : BLACK, size > 50 ? 2 : 1);
  }
}

/** What goes on top of the rays: numbers, arrows and badges. */
export function drawLabels(pen: Pen, cells: CellView[], overlay: Overlay, directions: Direction[]): void {
  const { palette, size } = pen;
  if (size < SMALLEST_NUMBERED) return;
  for (const cell of cells) {
    const ground = hasDisc(cell, overlay) ? palette.waiting : fillOf(cell, overlay, palette);
    const number = overlay === "distance" ? cell.distance : heatCount(cell, overlay) || -1;
    if (number >= 0) {
      const text = short(number);
      pen.text(text, pen.at(cell), size * Math.min(size < 40 ? 0.5 : 0.36, 1.3 / text.length), inkOn(ground), ground);
    } else if (overlay === "parents" && cell.parent) {
      const angle = Math.atan2(cell.parent.row - cell.row, cell.parent.col - cell.col);
      const along = (share: number): [number, number] => pen.at(cell, Math.cos(angle) * share, Math.sin(angle) * share);
      pen.line([along(-0.2), along(0.1)], inkOn(ground), Math.max(1.5, size / 20), false);
      pen.arrowhead(along(0.27), angle, size * 0.24, inkOn(ground), ground);
    }
    if (cell.headings) {
      drawHeadings(pen, cell, directions);
    } else if (cell.added > 1 && overlay === "distance") {
      drawBadge(pen, cell);
    }
  }
}

function drawHeadings(pen: Pen, cell: CellView, directions: Direction[]): void {
  directions.forEach(({ row, col }, way) => {
    const taken = cell.headings & (256 << way);
    if (!taken && !(cell.headings & (1 << way))) return;
    const tip = pen.at(cell, col * (row ? 0.42 : 0.47), row * (col ? 0.42 : 0.47));
    pen.arrowhead(tip, Math.atan2(row, col), pen.size * 0.2, taken ? WHITE : pen.palette.waiting, BLACK);
  });
}

function drawBadge(pen: Pen, cell: CellView): void {
  const { palette, size } = pen;
  if (size < 30) {
    pen.disc(pen.at(cell, 0.33, -0.33), 3, palette.badge, WHITE, 1);
    return;
  }
  const text = `×${short(cell.added)}`;
  const height = Math.max(13, size * 0.24);
  const width = Math.min(height * (0.46 * text.length + 0.4), size - 2);
  const middle = pen.at(cell, 0.49 - width / size / 2, height / size / 2 - 0.47);
  pen.box(middle, width, height, palette.badge, WHITE, 1);
  pen.text(text, middle, height * 0.74, WHITE);
}

function short(number: number): string {
  return number < 1e4 ? `${number}` : number < 1e6 ? `${Math.round(number / 1e3)}k` : `${(number / 1e6).toFixed(1)}M`;
}

let scratch: HTMLCanvasElement | undefined;

/** Zoomed out, the engine paints: one pixel a cell, and never more pixels than are on show. */
export function drawPixels(pen: Pen, stage: Stage, pane: number, area: Area, overlay: Overlay): void {
  const { context, place, palette, size } = pen;
  const pixels = (cells: number): number => Math.max(1, Math.min(cells, Math.round(cells * size)));
  const [height, width] = [pixels(area.rows), pixels(area.cols)];
  const colours = [palette.wall, palette.unseen, palette.waiting, palette.waiting, palette.done, ...HEAT];
  scratch ??= document.createElement("canvas");
  if (scratch.width !== width || scratch.height !== height) Object.assign(scratch, { width, height });
  const shape = Uint32Array.of(area.top, area.left, area.rows, area.cols, height, width);
  scratch.getContext("2d")?.putImageData(stage.paint(pane, shape, overlay, Uint32Array.from(colours, toRgba)), 0, 0);
  const [x, y] = [place.x + area.left * size, place.y + area.top * size];
  const [across, down] = [Math.max(area.cols * size, 1), Math.max(area.rows * size, 1)];
  context.fillStyle = palette.line;
  context.fillRect(x - 1, y - 1, across + 2, down + 2);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, x, y, across, down);
}
