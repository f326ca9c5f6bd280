// Names for things, shared by the page's sentences and controls.

import {
  type Cell,
  type Count,
  type Counts,
  type Direction,
  type Format,
  inUnit,
  type Overlay,
  type Rules,
} from "../engine.ts";

export const figure = (number: number): string => number.toLocaleString("en");
export const cellName = ({ row, col }: Cell): string => `(${row},${col})`;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function directionName({ row, col }: Direction): string {
  return [row < 0 && "up", row > 0 && "down", col < 0 && "left", col > 0 && "right"].filter(Boolean).join("-");
}

/** The variation selector keeps phones from drawing the diagonals as emoji. */
export function arrowOf({ row, col }: Direction): string {
  return `${"↖↑↗←·→↙↓↘"[(row + 1) * 3 + col + 1]}\ufe0e`;
}

/** The unit of an answer. Turns cannot be counted under every rule, and a rook's turns are a laser's mirrors. */
export function unitOf(count: Count, rules: Rules): "move" | "cell" | "turn" | "mirror" {
  if (count === "turns" && rules.countsTurns) return rules.moves === "rook" ? "mirror" : "turn";
  return count === "cells" ? "cell" : "move";
}

export function answer(moves: number | null, count: Count, rules: Rules): string {
  const unit = unitOf(count, rules);
  return moves === null ? "no path" : counted(inUnit(moves, unit === "move" ? "moves" : count), unit);
}

export const LABELS = {
  mark: { entry: "Mark on entry", exit: "Mark on exit", "exit-no-skip": "Mark on exit, no skip" },
  moves: {
    step4: "4 neighbours",
    step8: "8 neighbours",
    knight: "Knight",
    rook: "Rook",
    bishop: "Bishop",
    queen: "Queen",
  },
  stop: { level: "Stop at same level", wall: "Stop only at walls", visited: "Stop at any mark" },
  corners: { squeeze: "Squeeze between walls", cut: "Cut one corner", avoid: "Avoid corners" },
  algorithm: { bfs: "BFS", "zero-one": "0-1 BFS", astar: "A*" },
} as const;

function phrases(rules: Rules): (string | false)[] {
  const casts = rules.rays && rules.algorithm === "bfs";
  return [
    rules.rays && LABELS.algorithm[rules.algorithm],
    LABELS.moves[rules.moves] + (rules.reach && casts ? `, reach ${rules.reach}` : ""),
    casts && LABELS.stop[rules.stop],
    LABELS.mark[rules.mark],
    rules.diagonals && LABELS.corners[rules.corners],
  ];
}

/** A pane's name is what sets it apart from the other pane; `rest` is the rest of its rules. */
export function ruleNames(rules: Rules, other: Rules | undefined): { name: string; rest: string } {
  const own = phrases(rules);
  const [algorithm, moves, stop, mark] = own;
  const theirs = other ? phrases(other) : own;
  const apart = own.filter((phrase, i) => phrase && theirs[i] && phrase !== theirs[i]);
  const lead = rules.algorithm !== "bfs" ? [algorithm] : rules.mark === "entry" && stop ? [moves, stop] : [mark];
  const name = apart.length > 0 ? apart : lead;
  const rest = own.filter((phrase) => phrase && phrase !== "BFS" && !name.includes(phrase));
  return { name: name.join(" · "), rest: rest.join(" · ") };
}

export const FORMATS: Record<Format, string> = {
  plain: "Plain grid",
  queen: "SPOJ QUEEN",
  laser: "Laser Phones",
  movingai: "Moving AI",
  matrix: "0/1 matrix",
};

/** The format of the judge that asks about these moves. */
export function judgeFormat({ moves }: Rules, count: Count): Format {
  return moves === "queen" ? "queen" : moves === "rook" && count === "turns" ? "laser" : "plain";
}

/** The count that a pane leads with: the one that its overlay is about. */
export function headline(counts: Counts, overlay: Overlay): [count: number, label: "looks" | "queued"] {
  return overlay === "looks" ? [counts.looks, "looks"] : [counts.enqueued, "queued"];
}
