// One plain sentence for what just happened, and why.

import type { CellView } from "../draw/cells.ts";
import type { Board, Cell, Count, Direction, QueueEntry, Ray, RayEnd, SearchEvent, Unit } from "../engine.ts";
import { sameCell } from "../model/editor.ts";
import { isWrong, type Pane, queueLength, shortest } from "../model/run.ts";
import { answer, arrowOf, cellName, counted, directionName, figure, listed } from "./words.ts";

export function narrate(pane: Pane, board: Board, { unit, count }: { unit: Unit; count: Count }): string {
  const { entry, rays, last } = pane.visit;
  if (pane.outcome) return ending(pane, board, count);
  if (!last) return "Searching…";
  if (last.kind === "wave") return eventSentence(last, pane);
  if (!entry) {
    const state = pane.rules.mark === "entry" ? "and already marked" : "but not marked yet";
    return `The start ${cellName(board.start)} is in the queue, ${state}.`;
  }
  if (pane.waiting) return "Nothing to do here: only the other search has this step.";
  if (unit === "wave" && last.kind !== "dequeued") {
    const wave = entry.distance + (entry.estimate ?? 0);
    return `Wave ${figure(wave)} is out, and ${counted(queueLength(pane), "entry is", "entries are")} waiting.`;
  }
  if (unit === "event" || last.kind === "stale" || last.kind === "dequeued") return eventSentence(last, pane);
  const out = `${stateName(entry)} comes out${entry.stale ? " again" : ""}`;
  return pane.rules.rays && pane.rules.algorithm === "bfs"
    ? `${out}. ${raySummary(rays)}`
    : stepSummary(out, rays, pane);
}

function stateName({ cell, heading }: { cell: Cell; heading: Direction | null }): string {
  return cellName(cell) + (heading ? ` heading ${directionName(heading)}` : "");
}

function eventSentence(event: SearchEvent, { rules, visit }: Pane): string {
  const onEntry = rules.mark === "entry";
  switch (event.kind) {
    case "wave":
      return `Wave ${figure(event.distance)} begins: every cheaper entry is out of the queue.`;
    case "dequeued":
      return `${stateName(event)} comes out of the queue${visit.entry?.stale ? " again" : ""}, at distance ${event.distance}.`;
    case "stale":
      return `${stateName(visit.entry ?? { ...event, heading: null })} comes out again. It is marked already, so this stale entry is skipped.`;
    case "marked":
      return `${stateName(event)} is marked with distance ${event.distance} ${onEntry ? "as it enters the queue" : "only now that it is out"}.`;
    case "queued":
      if (event.duplicate) return `${stateName(event)} is waiting but not marked yet, so it is queued again.`;
      return `${stateName(event)} is new, so it is queued${onEntry ? "" : ", but not marked"}.`;
    case "passed": {
      const then = rules.rays && rules.algorithm === "bfs" ? "the ray passes over it" : "it is skipped";
      const heading = rules.algorithm === "bfs" ? null : (visit.rays.at(-1)?.direction ?? null);
      return `${stateName({ ...event, heading })} was marked when it ${onEntry ? "was queued" : "came out"}, so ${then}.`;
    }
    case "ray-ended": {
      const what = `The ${rules.rays ? "ray" : "step"} ${directionName(event.direction)}`;
      return `${what} ${sameCell(event.cell, event.from) ? "cannot start" : `ends at ${cellName(event.cell)}`}: ${WHY[event.reason]}.`;
    }
    case "finished":
      return "";
  }
}

const WHY: Record<RayEnd, string> = {
  wall: "a wall is next",
  edge: "the board ends",
  corner: "the corner rule forbids that diagonal",
  reach: "that is as far as it may reach",
  level: "that cell is no farther from the start, so its own ray covers the rest",
  visited: "that cell is marked, though cells behind it may not be",
};

function stepSummary(out: string, steps: Ray[], { rules }: Pane): string {
  const name = ({ to, direction }: Ray): string => cellName(to) + (rules.algorithm === "bfs" ? "" : arrowOf(direction));
  const names = (keep: (step: Ray) => unknown): string[] => steps.filter(keep).map(name);
  const some = (cells: string[]): string =>
    cells.length > 3 ? `${cells.length} ${rules.algorithm === "bfs" ? "cells" : "states"}` : listed(cells);
  const [fresh, again] = [names((step) => step.queued > step.duplicates), names((step) => step.duplicates)];
  const marked = names((step) => step.passed);
  const [is, it] = (again.length || marked.length) === 1 ? ["is", "it is"] : ["are", "they are"];
  let why = "";
  if (again.length > 0) why = `${some(again)} ${is} waiting but not marked, so ${it} queued again.`;
  else if (steps.some((step) => step.end))
    why = `The corner rule forbids ${counted(steps.filter((step) => step.end).length, "diagonal")}.`;
  else if (marked.length > 0) why = `${some(marked)} ${is} marked already, so ${it} skipped.`;
  const queues = rules.mark === "entry" ? "marks and queues" : "queues";
  return `${out}. It ${fresh.length > 0 ? `${queues} ${some(fresh)}` : "finds nothing new"}. ${why}`.trim();
}

function raySummary(rays: Ray[]): string {
  const total = (field: "queued" | "duplicates" | "passed"): number => rays.reduce((sum, ray) => sum + ray[field], 0);
  const stopped = rays.filter((ray) => ray.end === "level" || ray.end === "visited");
  const again = total("duplicates") > 0 ? `, ${figure(total("duplicates"))} of them already waiting` : "";
  const passed = total("passed") > 0 ? ` and pass over ${figure(total("passed"))} marked` : "";
  const place = stopped[0]?.end === "level" ? "a cell no farther from the start" : "the first marked cell";
  const early = stopped.length > 0 ? `; ${counted(stopped.length, "ray stops", "rays stop")} at ${place}` : "";
  return `Its rays queue ${total("queued") > 0 ? counted(total("queued"), "cell") : "nothing"}${again}${passed}${early}.`;
}

function ending(pane: Pane, board: Board, count: Count): string {
  const { counts, rules, outcome } = pane;
  const entries = counted(counts.enqueued, "entry", "entries");
  if (outcome === "limit") return `Stopped: these rules passed the limit of ${figure(pane.queueLimit)} queue entries.`;
  const truth = isWrong(pane) ? ` That is wrong: the shortest is ${answer(shortest(pane) ?? null, count, rules)}.` : "";
  if (outcome === "found") return `The goal is out: ${answer(pane.distance, count, rules)}, after ${entries}.${truth}`;
  if (counts.enqueued === 0) return "The start is on a wall, so there is no path.";
  if (board.goal) return `The queue is empty and the goal was never reached: no path.${truth}`;
  if (rules.algorithm !== "bfs") return `The queue is empty, after ${entries}.`;
  return `The queue is empty: ${entries}${pane.summary ? ` for ${counted(pane.summary.cells, "cell")}` : ""}.`;
}

export function describeCell(cell: CellView, board: Board): string {
  const facts = [
    sameCell(cell, board.start) && "start",
    sameCell(cell, board.goal) && "goal",
    {
      wall: "wall",
      unseen: "unseen",
      waiting: "waiting, not marked",
      "waiting-marked": "waiting, marked",
      done: "done",
    }[cell.look],
    cell.distance >= 0 && `distance ${cell.distance}`,
    cell.added > 1 && `queued ${figure(cell.added)} times`,
    cell.looks > 0 && `looked at ${counted(cell.looks, "time")}`,
  ];
  return `Row ${cell.row}, column ${cell.col}: ${facts.filter(Boolean).join(", ")}.`;
}

export function describeEntry(entry: QueueEntry): string {
  const note = entry.stale ? ", stale" : entry.duplicate ? ", duplicate" : "";
  return `${stateName(entry)}, distance ${entry.distance}${entry.estimate === null ? "" : `, estimate ${entry.estimate}`}${note}`;
}
