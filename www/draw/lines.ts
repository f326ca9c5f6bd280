import type { Cell, Direction, Ray } from "../engine.ts";
import { clamp } from "../model/camera.ts";
import type { Pen, Point } from "./pen.ts";

const widthOf = (pen: Pen): number => clamp(pen.size / 14, 1.5, 6);

/**
 * A move from `origin`, grown to the share `grown` of its length. Its end says why it stopped: a bar at a wall or
 * the edge, a cross at a forbidden corner, a ring at a marked cell, a dot at its reach, else an arrow.
 */
export function drawRay(pen: Pen, origin: Cell, ray: Ray, grown: number, isStep: boolean): void {
  const { direction, to, end } = ray;
  const { size, palette } = pen;
  const width = widthOf(pen);
  const angle = Math.atan2(direction.row, direction.col);
  const along = (cell: Cell, share: number): Point => pen.at(cell, Math.cos(angle) * share, Math.sin(angle) * share);
  const blocked = end === "wall" || end === "edge" || end === "corner";
  if (blocked && end !== "corner" && to.row === origin.row && to.col === origin.col) return;

  const overshoot = end === "corner" ? 0.5 : 0.4;
  const from = along(origin, 0.27);
  const tip = blocked ? pen.at(to, direction.col * overshoot, direction.row * overshoot) : along(to, -0.31);
  const head: Point = [from[0] + (tip[0] - from[0]) * grown, from[1] + (tip[1] - from[1]) * grown];
  const reach = clamp(size * 0.16, 3, 15);
  const bar = (turn: number, length: number): Point[] =>
    [-length, length].map((d) => [head[0] + d * Math.cos(angle + turn), head[1] + d * Math.sin(angle + turn)]);
  const metMark = end === "level" || end === "visited" || (isStep && ray.passed > 0);
  const isArrow = grown < 1 || !(end || metMark);
  const neck = isArrow ? reach * 0.7 : 0;
  pen.line([from, [head[0] - neck * Math.cos(angle), head[1] - neck * Math.sin(angle)]], palette.ray, width);

  if (isArrow) pen.arrowhead(head, angle, reach * 1.4, palette.ray);
  else if (metMark) pen.disc(head, reach * 0.6, palette.card, palette.ray, width * 0.75);
  else if (end === "reach") pen.disc(head, reach * 0.65, palette.ray, palette.card);
  else if (end !== "corner") pen.line(bar(Math.PI / 2, reach), palette.ray, width);
  else for (const turn of [0, Math.PI / 2]) pen.line(bar(turn + Math.PI / 4, reach), palette.ray, width);
}

/** The first stretch of a ray whose end the student is to find. */
export function drawHint(pen: Pen, origin: Cell, { row, col }: Direction): void {
  const angle = Math.atan2(row, col);
  const along = (share: number): Point => pen.at(origin, Math.cos(angle) * share, Math.sin(angle) * share);
  pen.line([along(0.27), along(0.6)], pen.palette.ray, widthOf(pen) * 1.3);
  pen.arrowhead(along(0.8), angle, Math.max(6, pen.size * 0.3), pen.palette.ray);
}

/** A path of rows and columns in turn. Each turn gets a dot or, if `mirrors`, the mirror that makes it. */
export function drawPath(pen: Pen, path: Int32Array, colour: string, mirrors: boolean, dashed = false): void {
  const points = Array.from({ length: path.length / 2 }, (_, i) =>
    pen.at({ row: path[2 * i] ?? 0, col: path[2 * i + 1] ?? 0 }),
  );
  const width = clamp(pen.size / 6, 3, 10);
  pen.line(points, pen.palette.card, width + 3, false);
  pen.context.setLineDash(dashed ? [width, width * 2] : []);
  pen.line(points, colour, width, false);
  pen.context.setLineDash([]);
  if (dashed || (pen.size < 6 && points.length > 60)) return;
  points.forEach(([x, y], i) => {
    const [before, next] = [points[i - 1], points[i + 1]];
    const offCanvas = x < 0 || y < 0 || x > pen.place.width || y > pen.place.height;
    if (!before || !next || offCanvas) return;
    const [into, out] = [Math.atan2(y - before[1], x - before[0]), Math.atan2(next[1] - y, next[0] - x)];
    if (Math.abs(into - out) < 1e-6) return;
    if (mirrors) {
      const [angle, half] = [(into + out) / 2, Math.max(5, pen.size * 0.46)];
      const ends = [-half, half].map((d): Point => [x + d * Math.cos(angle), y + d * Math.sin(angle)]);
      pen.line(ends, pen.palette.ink, width * 0.9);
    } else {
      pen.disc([x, y], Math.max(3.5, pen.size * 0.27), null, pen.palette.card, width * 0.6 + 2);
      pen.disc([x, y], Math.max(3.5, pen.size * 0.27), null, colour, width * 0.6);
    }
  });
}
