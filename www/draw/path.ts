// The path that a search found: the boldest thing on the board.

import type { Frame, PaneFrame, Route } from "../engine.ts";
import { pointOf } from "./camera.ts";
import { BLACK, WHITE } from "./palette.ts";
import { around, box, clamp, type Point, type Shape, text, widthOf } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import { mirror, road, trail, WRONG_ROAD } from "./signs.ts";

/** Beside a wrong path goes the right one, unless the other pane is there to show it. */
export const showsBetterPath = ({ panes }: Frame, { compact }: Pick<Sheet, "compact">): boolean =>
  compact || panes.every(({ verdict }) => verdict?.wrong);

/** The points of a path, less those too near the one before to be seen. */
function pointsOf({ placement }: Sheet, path: Route): Point[] {
  const points: Point[] = [];
  let last: Point | undefined;
  for (let i = 0; i < path.length; i += 2) {
    const point = pointOf(placement, { row: path[i] ?? 0, col: path[i + 1] ?? 0 });
    if (last && i + 2 < path.length && Math.abs(point.x - last.x) + Math.abs(point.y - last.y) < 3) continue;
    points.push(point);
    last = point;
  }
  return points;
}

/** A stop on the path, with the moves that lead to it, or their cost. */
function milestone({ placement, smallest }: Sheet, at: Point, moves: number, fill: number): Shape[] {
  const size = Math.max(smallest, placement.side * 0.3);
  const width = size * Math.max(1.7, widthOf(`${moves}`) + 0.5);
  if (width > placement.side * 1.1) return [];
  return [
    box(around(at, width, size * 1.7), size * 0.85, { fill, stroke: BLACK, line: Math.max(1.5, size / 8) }),
    text(`${moves}`, at, { size, fill: BLACK, bold: true }),
  ];
}

/** The line, and what stands on it: a number at the goal and where each ray ends, or a mirror at each turn. */
export function paths(
  sheet: Sheet,
  { path, pathCost, betterPath, verdict, rules }: PaneFrame,
): { line: Shape[]; stops: Shape[] } {
  const { side } = sheet.placement;
  const width = clamp(side * 0.34, 4, 20);
  const better = betterPath ? [trail(pointsOf(sheet, betterPath), width, sheet.palette)] : [];
  if (!path) return { line: better, stops: [] };
  const [points, fill] = [pointsOf(sheet, path), verdict?.wrong ? WRONG_ROAD : WHITE];
  const movesAreLong = rules.castsRays || rules.hasHeadings;
  const stops = points.flatMap((at, moves) => {
    const [before, next] = [points[moves - 1], points[moves + 1]];
    if (!before || side < 11) return [];
    if (rules.measure === "cost") return next ? [] : milestone(sheet, at, pathCost ?? moves, fill);
    if (rules.measure !== "mirrors") return movesAreLong || !next ? milestone(sheet, at, moves, fill) : [];
    if (!next) return milestone(sheet, at, moves, fill);
    const angle = (Math.atan2(at.y - before.y, at.x - before.x) + Math.atan2(next.y - at.y, next.x - at.x)) / 2;
    return mirror(at, angle, side * 0.42, width * 0.7);
  });
  return { line: [...better, ...road(points, width, fill)], stops };
}
