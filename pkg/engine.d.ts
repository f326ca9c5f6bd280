/// <reference lib="esnext.disposable" />
/* tslint:disable */
/* eslint-disable */
import type * as T from "./types.js";


/**
 * A grid of free cells and walls, with a start and perhaps a goal.
 */
export class Board {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * An independent copy.
     */
    clone(): Board;
    /**
     * A seeded board, with the start at the top left and the goal at the far end.
     */
    static generate(recipe: T.Recipe): Board;
    /**
     * Whether a cell is blocked. Everything off the board is.
     */
    isWall(cell: T.Cell): boolean;
    /**
     * An open board with the start at the top left and no goal.
     */
    constructor(rows: number, cols: number);
    /**
     * Reads every board of a text, such as a judge's input.
     */
    static parseAll(text: string, hints?: T.Hints): Board[];
    /**
     * Reads a text that holds one board, in any supported format.
     */
    static parse(text: string, hints?: T.Hints): Board;
    /**
     * Builds or removes a wall.
     */
    setWall(cell: T.Cell, wall?: boolean | null): void;
    /**
     * The board as a whole file; plain unless a format is given.
     */
    toText(format?: T.Format): string;
    /**
     * The width in cells.
     */
    readonly cols: number;
    /**
     * The format that it was read as, which sets the default moves and unit.
     */
    readonly format: T.Format;
    /**
     * Where a search ends. With null, it floods the board.
     */
    goal: T.Cell | null;
    /**
     * What the reader assumed or left out.
     */
    readonly notices: string[];
    /**
     * The height in cells.
     */
    readonly rows: number;
    /**
     * Where a search begins.
     */
    start: T.Cell;
}

export class Hunt {
    free(): void;
    [Symbol.dispose](): void;
    constructor(options: T.Options, seed: number);
    tryNext(): Board | undefined;
    readonly tried: number;
}

/**
 * A search that can step and seek in both directions. It takes its own copy of the board.
 */
export class Search {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Skips this many events, or as many as are left. Far faster than iterating.
     */
    advance(count: number): void;
    /**
     * What is known about one cell.
     */
    cell(cell: T.Cell): T.CellState;
    /**
     * Each cell's distance, row by row; -1 where unmarked.
     */
    distances(): Int32Array;
    /**
     * A search at position 0, before the start is queued.
     */
    constructor(board: Board, options?: T.Options);
    /**
     * The start, then the cell where each move ends; empty until the goal is found.
     */
    path(): T.Cell[];
    /**
     * The entries that are waiting, front first.
     */
    queue(): T.QueueEntry[];
    /**
     * Goes to just after event number `position`, or to the end if there are fewer. `Infinity` is allowed.
     */
    seek(position: number): void;
    /**
     * Plays one event and returns it; null after the last.
     */
    step(): T.SearchEvent | null;
    /**
     * The work done so far.
     */
    readonly counts: T.Counts;
    /**
     * The goal's distance in moves; null until it is found.
     */
    readonly distance: number | null;
    /**
     * How it ended; null until it has.
     */
    readonly outcome: T.Outcome | null;
    /**
     * How many events have happened.
     */
    readonly position: number;
}

export class Shrinker {
    free(): void;
    [Symbol.dispose](): void;
    board(): Board;
    constructor(board: Board, options: T.Options);
    tryNext(): boolean;
    readonly size: [rows: number, cols: number];
}

export class Stage {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Eight numbers for each cell of a rectangle; see `CellView`.
     */
    cells(pane: number, top: number, left: number, rows: number, cols: number): Int32Array;
    findDifference(): void;
    frame(pane: number, unit: T.Unit): T.PaneFrame;
    halt(): void;
    constructor(board: Board, panes: readonly T.Options[], at: T.Moment);
    /**
     * `area` is top, left, rows, columns, then the picture's height and width. Use the result at once:
     * it is a view of this module's memory.
     */
    paint(pane: number, area: Uint32Array | number[], overlay: T.Overlay, palette: Uint32Array | number[]): ImageData;
    /**
     * The path that the pane has found, in the same form.
     */
    path(pane: number): Int32Array;
    placeInQueue(pane: number, row: number, col: number): number | undefined;
    question(turn: number): T.Question | null;
    queue(pane: number, skip: number, count: number): T.QueueEntry[];
    seek(at: T.Moment): void;
    step(unit: T.Unit, count: number): void;
    /**
     * How the pane's whole run turns out; null until that is known.
     */
    summary(pane: number): T.Summary | null;
    /**
     * A truly shortest path as rows and columns in turn: empty if there is none, undefined until known.
     */
    truth(pane: number): Int32Array | undefined;
    /**
     * Works for about this long. Returns whether there is more to do.
     */
    work(milliseconds: number): boolean;
    readonly identical: boolean;
    readonly moment: T.Moment;
    readonly seeking: boolean;
    readonly target: T.Moment;
}

export function cleared(board: Board): Board;

export function fails(board: Board, options: T.Options): boolean;

/**
 * The moves and the unit that a board's format implies.
 */
export function implied(board: Board): [T.Moves, T.Count];

export function inUnit(moves: number, count: T.Count): number;

/**
 * Null if the text is not a scenario file.
 */
export function parseScenarios(text: string): T.Scenario[] | null;

export function readScene(text: string): T.Setting & { board: Board };

export function resized(board: Board, rows: number, cols: number): Board;

/**
 * Options with every default filled in, and what follows from them. Throws if they mean nothing.
 */
export function resolveRules(options: T.Options): T.Rules;

/**
 * `solve`, with the path as rows and columns in turn.
 */
export function solveFlat(board: Board, options?: T.SolveOptions): { distance: number | null, path: Int32Array };

export function stroke(board: Board, from: T.Cell, to: T.Cell, wall: boolean): boolean;

export function writeScene(board: Board, setting: T.Setting): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_board_free: (a: number, b: number) => void;
    readonly __wbg_hunt_free: (a: number, b: number) => void;
    readonly __wbg_search_free: (a: number, b: number) => void;
    readonly __wbg_shrinker_free: (a: number, b: number) => void;
    readonly __wbg_stage_free: (a: number, b: number) => void;
    readonly board_clone: (a: number) => number;
    readonly board_cols: (a: number) => number;
    readonly board_format: (a: number) => any;
    readonly board_generate: (a: any) => [number, number, number];
    readonly board_goal: (a: number) => any;
    readonly board_isWall: (a: number, b: any) => [number, number, number];
    readonly board_new: (a: any, b: any) => [number, number, number];
    readonly board_notices: (a: number) => any;
    readonly board_parse: (a: any, b: any) => [number, number, number];
    readonly board_parseAll: (a: any, b: any) => [number, number, number, number];
    readonly board_rows: (a: number) => number;
    readonly board_setWall: (a: number, b: any, c: number) => [number, number];
    readonly board_set_goal: (a: number, b: any) => [number, number];
    readonly board_set_start: (a: number, b: any) => [number, number];
    readonly board_start: (a: number) => any;
    readonly board_toText: (a: number, b: any) => [number, number, number, number];
    readonly cleared: (a: number) => number;
    readonly fails: (a: number, b: any) => [number, number, number];
    readonly hunt_new: (a: any, b: number) => [number, number, number];
    readonly hunt_tried: (a: number) => number;
    readonly hunt_tryNext: (a: number) => [number, number, number];
    readonly implied: (a: number) => any;
    readonly inUnit: (a: number, b: number, c: number) => [number, number, number];
    readonly parseScenarios: (a: number, b: number) => [number, number, number];
    readonly readScene: (a: number, b: number) => [number, number, number];
    readonly resized: (a: number, b: number, c: number) => [number, number, number];
    readonly resolveRules: (a: any) => [number, number, number];
    readonly search_advance: (a: number, b: any) => [number, number];
    readonly search_cell: (a: number, b: any) => [number, number, number];
    readonly search_counts: (a: number) => any;
    readonly search_distance: (a: number) => any;
    readonly search_distances: (a: number) => any;
    readonly search_new: (a: number, b: any) => [number, number, number];
    readonly search_outcome: (a: number) => any;
    readonly search_path: (a: number) => any;
    readonly search_position: (a: number) => number;
    readonly search_queue: (a: number) => any;
    readonly search_seek: (a: number, b: any) => [number, number];
    readonly search_step: (a: number) => any;
    readonly shrinker_board: (a: number) => number;
    readonly shrinker_new: (a: number, b: any) => [number, number, number];
    readonly shrinker_size: (a: number) => any;
    readonly shrinker_tryNext: (a: number) => [number, number, number];
    readonly solveFlat: (a: number, b: any) => [number, number, number];
    readonly stage_cells: (a: number, b: number, c: number, d: number, e: number, f: number) => any;
    readonly stage_findDifference: (a: number) => [number, number];
    readonly stage_frame: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly stage_halt: (a: number) => void;
    readonly stage_identical: (a: number) => number;
    readonly stage_moment: (a: number) => any;
    readonly stage_new: (a: number, b: any, c: number, d: number) => [number, number, number];
    readonly stage_paint: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly stage_path: (a: number, b: number) => any;
    readonly stage_placeInQueue: (a: number, b: number, c: number, d: number) => number;
    readonly stage_question: (a: number, b: number) => [number, number, number];
    readonly stage_queue: (a: number, b: number, c: number, d: number) => any;
    readonly stage_seek: (a: number, b: number, c: number) => void;
    readonly stage_seeking: (a: number) => number;
    readonly stage_step: (a: number, b: number, c: number, d: number) => [number, number];
    readonly stage_summary: (a: number, b: number) => any;
    readonly stage_target: (a: number) => any;
    readonly stage_truth: (a: number, b: number) => any;
    readonly stage_work: (a: number, b: number) => [number, number, number];
    readonly start: () => void;
    readonly stroke: (a: number, b: any, c: any, d: number) => [number, number, number];
    readonly writeScene: (a: number, b: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
