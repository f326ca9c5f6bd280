// What the listings share. The tests run each against the engine under every rule.

import { type Count, type Drawing, type PaneFrame, type Rules, writeBoard } from "../../engine.ts";

/** Which event a line makes. A `count` line is in the whole program alone. */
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
  | "empty"
  | "count";

export type Line = [text: string, role?: Role];

export interface Language {
  name: string;
  file: string;
  /** The highlighter's name for it. */
  grammar: string;
  /** The search function alone. */
  search(rules: Rules): Line[];
  /** A whole program that searches `board`, and prints the answer in the page's unit and the counts. */
  program(rules: Rules, board: Drawing): string;
}

/** The lines that apply. */
export const lines = (...all: (Line | false)[]): Line[] => all.filter((line) => line !== false);

export const source = (all: Line[]): string => all.map(([text]) => text).join("\n");

/** The answer in each unit, from a number of moves called `d`. It is the same in every language. */
export const IN_UNIT: Record<Count, string> = { moves: "d", cells: "d + 1", turns: "max(d - 1, 0)" };

/** The board's rows as string literals. */
export function quotedRows(board: Drawing): string {
  const rows = writeBoard(board, "movingai").replaceAll("@", "X").trimEnd().split("\n").slice(-board.rows);
  return rows.map((row) => `  "${row}",`).join("\n");
}

/** The most walls that a diagonal may pass; a knight leaps over any. */
export const wallsBeside = ({ hasDiagonals, corners }: Rules): number =>
  hasDiagonals ? { squeeze: 2, cut: 1, avoid: 0 }[corners] : 2;

/** The role of the line that made the pane's last event. */
export function running({ visit: { last, entry }, rules, stretch }: PaneFrame): Role | undefined {
  if (stretch.kind === "idle") return undefined;
  switch (last?.kind) {
    case "marked":
      return entry ? "mark" : "mark-start";
    case "queued":
      return entry ? "queue" : "queue-start";
    case "ray-ended":
      if (last.reason === "level" || last.reason === "visited") return "stop";
      return rules.castsRays ? "ray" : "moves";
    case "finished":
      return last.outcome === "found" ? "found" : "empty";
    default:
      return last?.kind;
  }
}
