// What the Python and C++ listings share. The tests run them against the engine under every rule.

import type { Board, Rules } from "../../engine.ts";

/** Which event a line makes. */
export type Role =
  | "mark-start"
  | "queue-start"
  | "wave"
  | "dequeued"
  | "stale"
  | "mark"
  | "found"
  | "moves"
  | "ray"
  | "stop"
  | "passed"
  | "queue"
  | "empty";

export type Line = [text: string, role?: Role];

export interface Language {
  name: string;
  file: string;
  /** The search function alone, as the page shows it. */
  search(rules: Rules): Line[];
  /** A whole program that searches `board`, and prints the distance and the counts. */
  program(rules: Rules, board: Board): string;
}

/** The lines that apply. */
export const lines = (...all: (Line | false)[]): Line[] => all.filter((line) => line !== false);

export const source = (all: Line[]): string => all.map(([text]) => text).join("\n");

/** The rules as the few questions that a listing asks of them. */
export function shapeOf({ rays, algorithm, mark }: Rules): Record<"casts" | "steers" | "astar" | "onEntry", boolean> {
  return {
    casts: rays && algorithm === "bfs",
    steers: algorithm !== "bfs",
    astar: algorithm === "astar",
    onEntry: mark === "entry",
  };
}

/** The board's rows as string literals. */
export function quotedRows(board: Board): string {
  const rows = board.toText("movingai").replaceAll("@", "X").trimEnd().split("\n").slice(-board.rows);
  return rows.map((row) => `  "${row}",`).join("\n");
}

/** The most walls that a diagonal may pass; a knight leaps over any. */
export function wallsBeside({ diagonals, corners }: Rules): number {
  return diagonals ? { squeeze: 2, cut: 1, avoid: 0 }[corners] : 2;
}
