/** A place on a board, counted from 0 with row 0 at the top. */
export interface Cell {
    row: number;
    col: number;
}
/** The change of row and column in one step. */
export interface Direction {
    row: number;
    col: number;
}
export type Moves = "step4" | "step8" | "knight" | "rook" | "bishop" | "queen";
export type Corners = "squeeze" | "cut" | "avoid";
export type Mark = "entry" | "exit" | "exit-no-skip";
export type Stop = "level" | "wall" | "visited";
export type Algorithm = "bfs" | "zero-one" | "astar";
export type Count = "moves" | "cells" | "turns";
export type Format = "plain" | "queen" | "laser" | "movingai" | "matrix";
export type Outcome = "found" | "no-path" | "limit";
export type RayEnd = "wall" | "edge" | "corner" | "reach" | "level" | "visited";
/** The rules of a search. */
export interface Options {
    /** Where one move can go. Default: what the board's format implies, else `step4`. */
    moves?: Moves;
    /** The most cells that a ray covers. Default: no limit. */
    reach?: number | null;
    /** A diagonal may pass between two walls, past at most one, or past none. Default: `squeeze`. */
    corners?: Corners;
    /** When a cell is marked. Default: `entry` for `bfs`, else `exit`. */
    mark?: Mark | null;
    /** What a ray does at a marked cell. Default: `level`. */
    stop?: Stop;
    /** Default: `bfs`. The others search (cell, heading) states. */
    algorithm?: Algorithm;
}
export interface SolveOptions extends Options {
    /** The unit of the answer. Default: `turns` for Laser Phones, else `moves`. */
    count?: Count;
}
export interface Solution {
    /** Null for no path. */
    distance: number | null;
    /** The start, then the cell where each move ends. Empty for no path. */
    path: Cell[];
}
/** What the reader is told, so that it need not assume it. */
export interface Hints {
    format?: Format;
    /** The symbols that are walls. All others are then free. */
    walls?: string;
    /** A cell, or `"row,col"`. */
    start?: Cell | string;
    goal?: Cell | string;
}
export interface Recipe {
    rows: number;
    cols: number;
    /** Default: `random`. */
    pattern?: "random" | "maze" | "rooms";
    /** The percentage of walls in the random pattern. Default: 25. */
    density?: number;
    /** Default: 1. */
    seed?: number;
}
export interface Counts {
    /** Entries queued, the start included. */
    enqueued: number;
    /** Entries taken out, stale ones included. */
    dequeued: number;
    /** Entries dropped because their cell was already marked. */
    stale: number;
    /** Times that a move landed on a free cell, whatever happened next. */
    looks: number;
    peakQueue: number;
}
export interface CellState {
    /** Null until the cell is marked. */
    distance: number | null;
    parent: Cell | null;
    /** Times queued. */
    added: number;
    /** How many of those entries are still in the queue. */
    waiting: number;
    looks: number;
}
export interface QueueEntry {
    cell: Cell;
    /** Null in a BFS, and at the start of a heading search. */
    heading: Direction | null;
    distance: number;
    /** For A*, the estimated cost to the goal. */
    estimate: number | null;
    /** An entry for the same cell and heading was queued before this one. */
    duplicate: boolean;
    /** Such an entry has already been taken out. */
    stale: boolean;
}
export type SearchEvent = {
    kind: "wave";
    distance: number;
} | {
    kind: "dequeued";
    cell: Cell;
    heading: Direction | null;
    distance: number;
} | {
    kind: "stale";
    cell: Cell;
} | {
    kind: "marked";
    cell: Cell;
    heading: Direction | null;
    distance: number;
} | {
    kind: "queued";
    cell: Cell;
    heading: Direction | null;
    distance: number;
    from: Cell | null;
    duplicate: boolean;
} | {
    kind: "passed";
    cell: Cell;
    from: Cell;
} | {
    kind: "ray-ended";
    cell: Cell;
    from: Cell;
    direction: Direction;
    reason: RayEnd;
} | {
    kind: "finished";
    outcome: Outcome;
};
export type Unit = "event" | "cell" | "wave";
export type Overlay = "distance" | "added" | "looks" | "parents";
/** Cells, repeats, direction, along, part. */
export type Moment = readonly [number, number, number, number, number];
export interface Rules {
    moves: Moves;
    reach: number | null;
    corners: Corners;
    mark: Mark;
    stop: Stop;
    algorithm: Algorithm;
    rays: boolean;
    diagonals: boolean;
    countsTurns: boolean;
    canBeWrong: boolean;
    directions: Direction[];
}
export interface Ray {
    direction: Direction;
    to: Cell;
    queued: number;
    duplicates: number;
    passed: number;
    end: RayEnd | null;
}
export interface PaneFrame {
    position: number;
    counts: Counts;
    outcome: Outcome | null;
    distance: number | null;
    visit: {
        entry: QueueEntry | null;
        rays: Ray[];
        last: SearchEvent | null;
    };
    waiting: boolean;
    queueLimit: number;
}
export interface Summary {
    outcome: Outcome;
    distance: number | null;
    counts: Counts;
    cells: number;
    lengths: number[];
    stride: number;
}
export interface Question {
    ask: "next" | "queued" | "ray-end";
    origin: Cell;
    direction: Direction | null;
    cells: Cell[];
    rivals: {
        rule: Mark | Stop | "stack" | "unmarked";
        cells: Cell[];
    }[];
}
export interface Scenario {
    map: string;
    rows: number;
    cols: number;
    start: Cell;
    goal: Cell;
}
/** A scene without its board. */
export interface Setting {
    panes: readonly Options[];
    at: Moment;
    unit: Unit;
    count: Count;
    title?: string;
    question?: string;
    lesson?: string;
    mode?: string;
    overlay?: string;
}
