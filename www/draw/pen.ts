import type { Cell } from "../engine.ts";
import type { Placement } from "../model/camera.ts";
import { FONT, type Palette } from "./palette.ts";

export type Point = [x: number, y: number];

/** Shapes on a canvas, placed by cell. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly place: Placement;
  readonly palette: Palette;
  /** The side of a cell, in CSS pixels. */
  readonly size: number;

  constructor(context: CanvasRenderingContext2D, place: Placement, palette: Palette) {
    [this.context, this.place, this.palette, this.size] = [context, place, palette, place.cell];
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** The middle of a cell, or a point this many cells right of and below it. */
  at({ row, col }: Cell, right = 0, down = 0): Point {
    return [this.place.x + (col + 0.5 + right) * this.size, this.place.y + (row + 0.5 + down) * this.size];
  }

  /** A line, with a rim in the card's colour so that it shows on any cell. */
  line(points: Point[], colour: string, width: number, rim = true): void {
    const { context } = this;
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    if (rim) this.#stroke(this.palette.card, width + Math.min(3, width));
    this.#stroke(colour, width);
  }

  polygon(points: Point[], fill: string, rim: string): void {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...point);
    this.context.closePath();
    this.#finish(fill, rim, 1.2);
  }

  /** A triangle whose tip is at `tip`, pointing along `angle`. */
  arrowhead([x, y]: Point, angle: number, length: number, fill: string, rim = this.palette.card): void {
    const corner = (turn: number): Point => [x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn)];
    this.polygon([[x, y], corner(0.5), corner(-0.5)], fill, rim);
  }

  disc([x, y]: Point, radius: number, fill: string | null, rim: string | null, width = 1.5): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#finish(fill, rim, width);
  }

  box([x, y]: Point, width: number, height: number, fill: string | null, rim: string | null, rimWidth = 1.5): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, Math.min(height / 4, 7));
    this.#finish(fill, rim, rimWidth);
  }

  /** An outline just inside a cell, large enough to see however small the cell is. */
  frame(cell: Cell, colour: string, width: number): void {
    const side = Math.max(this.size - width, 9);
    this.box(this.at(cell), side, side, null, this.palette.card, width + 2);
    this.box(this.at(cell), side, side, null, colour, width);
  }

  text(words: string, [x, y]: Point, size: number, colour: string, rim?: string): void {
    const { context } = this;
    context.font = `700 ${Math.round(size)}px ${FONT}`;
    if (rim) {
      context.strokeStyle = rim;
      context.lineWidth = size / 3;
      context.strokeText(words, x, y + size * 0.05);
    }
    context.fillStyle = colour;
    context.fillText(words, x, y + size * 0.05);
  }

  #finish(fill: string | null, rim: string | null, width: number): void {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill();
    }
    if (rim) this.#stroke(rim, width);
  }

  #stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
