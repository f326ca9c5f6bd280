/* @ts-self-types="./engine.d.ts" */

/**
 * A grid of free cells and walls, with a start and perhaps a goal.
 */
export class Board {
    static __wrap(ptr) {
        const obj = Object.create(Board.prototype);
        obj.__wbg_ptr = ptr;
        BoardFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        BoardFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_board_free(ptr, 0);
    }
    /**
     * An independent copy.
     * @returns {Board}
     */
    clone() {
        const ret = wasm.board_clone(this.__wbg_ptr);
        return Board.__wrap(ret);
    }
    /**
     * The width in cells.
     * @returns {number}
     */
    get cols() {
        const ret = wasm.board_cols(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * The format that it was read as, which sets the default moves and unit.
     * @returns {T.Format}
     */
    get format() {
        const ret = wasm.board_format(this.__wbg_ptr);
        return ret;
    }
    /**
     * A seeded board, with the start at the top left and the goal at the far end.
     * @param {T.Recipe} recipe
     * @returns {Board}
     */
    static generate(recipe) {
        const ret = wasm.board_generate(recipe);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Board.__wrap(ret[0]);
    }
    /**
     * Where a search ends. With null, it floods the board.
     * @returns {T.Cell | null}
     */
    get goal() {
        const ret = wasm.board_goal(this.__wbg_ptr);
        return ret;
    }
    /**
     * Whether a cell is blocked. Everything off the board is.
     * @param {T.Cell} cell
     * @returns {boolean}
     */
    isWall(cell) {
        const ret = wasm.board_isWall(this.__wbg_ptr, cell);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * An open board with the start at the top left and no goal.
     * @param {number} rows
     * @param {number} cols
     */
    constructor(rows, cols) {
        const ret = wasm.board_new(rows, cols);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        BoardFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * What the reader assumed or left out.
     * @returns {string[]}
     */
    get notices() {
        const ret = wasm.board_notices(this.__wbg_ptr);
        return ret;
    }
    /**
     * Reads every board of a text, such as a judge's input.
     * @param {string} text
     * @param {T.Hints} [hints]
     * @returns {Board[]}
     */
    static parseAll(text, hints) {
        const ret = wasm.board_parseAll(text, hints);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * Reads a text that holds one board, in any supported format.
     * @param {string} text
     * @param {T.Hints} [hints]
     * @returns {Board}
     */
    static parse(text, hints) {
        const ret = wasm.board_parse(text, hints);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Board.__wrap(ret[0]);
    }
    /**
     * The height in cells.
     * @returns {number}
     */
    get rows() {
        const ret = wasm.board_rows(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * Builds or removes a wall.
     * @param {T.Cell} cell
     * @param {boolean | null} [wall]
     */
    setWall(cell, wall) {
        const ret = wasm.board_setWall(this.__wbg_ptr, cell, isLikeNone(wall) ? 0xFFFFFF : wall ? 1 : 0);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {T.Cell | null} cell
     */
    set goal(cell) {
        const ret = wasm.board_set_goal(this.__wbg_ptr, cell);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {T.Cell} cell
     */
    set start(cell) {
        const ret = wasm.board_set_start(this.__wbg_ptr, cell);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Where a search begins.
     * @returns {T.Cell}
     */
    get start() {
        const ret = wasm.board_start(this.__wbg_ptr);
        return ret;
    }
    /**
     * The board as a whole file; plain unless a format is given.
     * @param {T.Format} [format]
     * @returns {string}
     */
    toText(format) {
        let deferred2_0;
        let deferred2_1;
        try {
            const ret = wasm.board_toText(this.__wbg_ptr, format);
            var ptr1 = ret[0];
            var len1 = ret[1];
            if (ret[3]) {
                ptr1 = 0; len1 = 0;
                throw takeFromExternrefTable0(ret[2]);
            }
            deferred2_0 = ptr1;
            deferred2_1 = len1;
            return getStringFromWasm0(ptr1, len1);
        } finally {
            wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
        }
    }
}
if (Symbol.dispose) Board.prototype[Symbol.dispose] = Board.prototype.free;

export class Hunt {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        HuntFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_hunt_free(ptr, 0);
    }
    /**
     * @param {T.Options} options
     * @param {number} seed
     */
    constructor(options, seed) {
        const ret = wasm.hunt_new(options, seed);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        HuntFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * @returns {number}
     */
    get tried() {
        const ret = wasm.hunt_tried(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @returns {Board | undefined}
     */
    tryNext() {
        const ret = wasm.hunt_tryNext(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] === 0 ? undefined : Board.__wrap(ret[0]);
    }
}
if (Symbol.dispose) Hunt.prototype[Symbol.dispose] = Hunt.prototype.free;

/**
 * A search that can step and seek in both directions. It takes its own copy of the board.
 */
export class Search {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        SearchFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_search_free(ptr, 0);
    }
    /**
     * Skips this many events, or as many as are left. Far faster than iterating.
     * @param {number} count
     */
    advance(count) {
        const ret = wasm.search_advance(this.__wbg_ptr, count);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * What is known about one cell.
     * @param {T.Cell} cell
     * @returns {T.CellState}
     */
    cell(cell) {
        const ret = wasm.search_cell(this.__wbg_ptr, cell);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The work done so far.
     * @returns {T.Counts}
     */
    get counts() {
        const ret = wasm.search_counts(this.__wbg_ptr);
        return ret;
    }
    /**
     * The goal's distance in moves; null until it is found.
     * @returns {number | null}
     */
    get distance() {
        const ret = wasm.search_distance(this.__wbg_ptr);
        return ret;
    }
    /**
     * Each cell's distance, row by row; -1 where unmarked.
     * @returns {Int32Array}
     */
    distances() {
        const ret = wasm.search_distances(this.__wbg_ptr);
        return ret;
    }
    /**
     * A search at position 0, before the start is queued.
     * @param {Board} board
     * @param {T.Options} [options]
     */
    constructor(board, options) {
        _assertClass(board, Board);
        const ret = wasm.search_new(board.__wbg_ptr, options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        SearchFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * How it ended; null until it has.
     * @returns {T.Outcome | null}
     */
    get outcome() {
        const ret = wasm.search_outcome(this.__wbg_ptr);
        return ret;
    }
    /**
     * The start, then the cell where each move ends; empty until the goal is found.
     * @returns {T.Cell[]}
     */
    path() {
        const ret = wasm.search_path(this.__wbg_ptr);
        return ret;
    }
    /**
     * How many events have happened.
     * @returns {number}
     */
    get position() {
        const ret = wasm.search_position(this.__wbg_ptr);
        return ret;
    }
    /**
     * The entries that are waiting, front first.
     * @returns {T.QueueEntry[]}
     */
    queue() {
        const ret = wasm.search_queue(this.__wbg_ptr);
        return ret;
    }
    /**
     * Goes to just after event number `position`, or to the end if there are fewer. `Infinity` is allowed.
     * @param {number} position
     */
    seek(position) {
        const ret = wasm.search_seek(this.__wbg_ptr, position);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Plays one event and returns it; null after the last.
     * @returns {T.SearchEvent | null}
     */
    step() {
        const ret = wasm.search_step(this.__wbg_ptr);
        return ret;
    }
}
if (Symbol.dispose) Search.prototype[Symbol.dispose] = Search.prototype.free;

export class Shrinker {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        ShrinkerFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_shrinker_free(ptr, 0);
    }
    /**
     * @returns {Board}
     */
    board() {
        const ret = wasm.shrinker_board(this.__wbg_ptr);
        return Board.__wrap(ret);
    }
    /**
     * @param {Board} board
     * @param {T.Options} options
     */
    constructor(board, options) {
        _assertClass(board, Board);
        const ret = wasm.shrinker_new(board.__wbg_ptr, options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        ShrinkerFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * @returns {[rows: number, cols: number]}
     */
    get size() {
        const ret = wasm.shrinker_size(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {boolean}
     */
    tryNext() {
        const ret = wasm.shrinker_tryNext(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
}
if (Symbol.dispose) Shrinker.prototype[Symbol.dispose] = Shrinker.prototype.free;

export class Stage {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        StageFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_stage_free(ptr, 0);
    }
    /**
     * Eight numbers for each cell of a rectangle; see `CellView`.
     * @param {number} pane
     * @param {number} top
     * @param {number} left
     * @param {number} rows
     * @param {number} cols
     * @returns {Int32Array}
     */
    cells(pane, top, left, rows, cols) {
        const ret = wasm.stage_cells(this.__wbg_ptr, pane, top, left, rows, cols);
        return ret;
    }
    findDifference() {
        const ret = wasm.stage_findDifference(this.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {number} pane
     * @param {T.Unit} unit
     * @returns {T.PaneFrame}
     */
    frame(pane, unit) {
        const val2 = +pane;
        const ptr0 = passStringToWasm0(unit, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.stage_frame(this.__wbg_ptr, val2, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    halt() {
        wasm.stage_halt(this.__wbg_ptr);
    }
    /**
     * @returns {boolean}
     */
    get identical() {
        const ret = wasm.stage_identical(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {T.Moment}
     */
    get moment() {
        const ret = wasm.stage_moment(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {Board} board
     * @param {readonly T.Options[]} panes
     * @param {T.Moment} at
     */
    constructor(board, panes, at) {
        _assertClass(board, Board);
        const ptr0 = passArray32ToWasm0(at, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.stage_new(board.__wbg_ptr, panes, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        StageFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * `area` is top, left, rows, columns, then the picture's height and width. Use the result at once:
     * it is a view of this module's memory.
     * @param {number} pane
     * @param {Uint32Array | number[]} area
     * @param {T.Overlay} overlay
     * @param {Uint32Array | number[]} palette
     * @returns {ImageData}
     */
    paint(pane, area, overlay, palette) {
        const val4 = +pane;
        let ptr0, len0, ptr1, len1, ptr2, len2;
        try {
            ptr0 = passArray32ToWasm0(area, wasm.__wbindgen_malloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = passStringToWasm0(overlay, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
            ptr2 = passArray32ToWasm0(palette, wasm.__wbindgen_malloc);
            len2 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr2) { wasm.__wbindgen_free(ptr2, len2 * 4, 4); }
            if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 4, 4); }
            throw e;
        }
        const ret = wasm.stage_paint(this.__wbg_ptr, val4, ptr0, len0, ptr1, len1, ptr2, len2);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The path that the pane has found, in the same form.
     * @param {number} pane
     * @returns {Int32Array}
     */
    path(pane) {
        const ret = wasm.stage_path(this.__wbg_ptr, pane);
        return ret;
    }
    /**
     * @param {number} pane
     * @param {number} row
     * @param {number} col
     * @returns {number | undefined}
     */
    placeInQueue(pane, row, col) {
        const ret = wasm.stage_placeInQueue(this.__wbg_ptr, pane, row, col);
        return ret === Number.MAX_SAFE_INTEGER ? undefined : ret;
    }
    /**
     * @param {number} turn
     * @returns {T.Question | null}
     */
    question(turn) {
        const ret = wasm.stage_question(this.__wbg_ptr, turn);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {number} pane
     * @param {number} skip
     * @param {number} count
     * @returns {T.QueueEntry[]}
     */
    queue(pane, skip, count) {
        const ret = wasm.stage_queue(this.__wbg_ptr, pane, skip, count);
        return ret;
    }
    /**
     * @param {T.Moment} at
     */
    seek(at) {
        const ptr0 = passArray32ToWasm0(at, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        wasm.stage_seek(this.__wbg_ptr, ptr0, len0);
    }
    /**
     * @returns {boolean}
     */
    get seeking() {
        const ret = wasm.stage_seeking(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @param {T.Unit} unit
     * @param {number} count
     */
    step(unit, count) {
        const val2 = +count;
        const ptr0 = passStringToWasm0(unit, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.stage_step(this.__wbg_ptr, ptr0, len0, val2);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * How the pane's whole run turns out; null until that is known.
     * @param {number} pane
     * @returns {T.Summary | null}
     */
    summary(pane) {
        const ret = wasm.stage_summary(this.__wbg_ptr, pane);
        return ret;
    }
    /**
     * @returns {T.Moment}
     */
    get target() {
        const ret = wasm.stage_target(this.__wbg_ptr);
        return ret;
    }
    /**
     * A truly shortest path as rows and columns in turn: empty if there is none, undefined until known.
     * @param {number} pane
     * @returns {Int32Array | undefined}
     */
    truth(pane) {
        const ret = wasm.stage_truth(this.__wbg_ptr, pane);
        return ret;
    }
    /**
     * Works for about this long. Returns whether there is more to do.
     * @param {number} milliseconds
     * @returns {boolean}
     */
    work(milliseconds) {
        const ret = wasm.stage_work(this.__wbg_ptr, milliseconds);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
}
if (Symbol.dispose) Stage.prototype[Symbol.dispose] = Stage.prototype.free;

/**
 * @param {Board} board
 * @returns {Board}
 */
export function cleared(board) {
    _assertClass(board, Board);
    const ret = wasm.cleared(board.__wbg_ptr);
    return Board.__wrap(ret);
}

/**
 * @param {Board} board
 * @param {T.Options} options
 * @returns {boolean}
 */
export function fails(board, options) {
    _assertClass(board, Board);
    const ret = wasm.fails(board.__wbg_ptr, options);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
}

/**
 * The moves and the unit that a board's format implies.
 * @param {Board} board
 * @returns {[T.Moves, T.Count]}
 */
export function implied(board) {
    _assertClass(board, Board);
    const ret = wasm.implied(board.__wbg_ptr);
    return ret;
}

/**
 * @param {number} moves
 * @param {T.Count} count
 * @returns {number}
 */
export function inUnit(moves, count) {
    const val2 = +moves;
    const ptr0 = passStringToWasm0(count, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.inUnit(val2, ptr0, len0);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] >>> 0;
}

/**
 * Null if the text is not a scenario file.
 * @param {string} text
 * @returns {T.Scenario[] | null}
 */
export function parseScenarios(text) {
    const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.parseScenarios(ptr0, len0);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * @param {string} text
 * @returns {T.Setting & { board: Board }}
 */
export function readScene(text) {
    const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.readScene(ptr0, len0);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * @param {Board} board
 * @param {number} rows
 * @param {number} cols
 * @returns {Board}
 */
export function resized(board, rows, cols) {
    _assertClass(board, Board);
    const ret = wasm.resized(board.__wbg_ptr, rows, cols);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return Board.__wrap(ret[0]);
}

/**
 * Options with every default filled in, and what follows from them. Throws if they mean nothing.
 * @param {T.Options} options
 * @returns {T.Rules}
 */
export function resolveRules(options) {
    const ret = wasm.resolveRules(options);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * `solve`, with the path as rows and columns in turn.
 * @param {Board} board
 * @param {T.SolveOptions} [options]
 * @returns {{ distance: number | null, path: Int32Array }}
 */
export function solveFlat(board, options) {
    _assertClass(board, Board);
    const ret = wasm.solveFlat(board.__wbg_ptr, options);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * @param {Board} board
 * @param {T.Cell} from
 * @param {T.Cell} to
 * @param {boolean} wall
 * @returns {boolean}
 */
export function stroke(board, from, to, wall) {
    _assertClass(board, Board);
    const ret = wasm.stroke(board.__wbg_ptr, from, to, wall);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
}

/**
 * @param {Board} board
 * @param {T.Setting} setting
 * @returns {string}
 */
export function writeScene(board, setting) {
    let deferred2_0;
    let deferred2_1;
    try {
        _assertClass(board, Board);
        const ret = wasm.writeScene(board.__wbg_ptr, setting);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}
function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
            const ret = Error(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
            const ret = Number(arg0);
            return ret;
        },
        __wbg_String_0d7d328725848af4: function(arg0, arg1) {
            const ret = String(arg1);
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_is_null_or_undefined_fb96af93c75460ae: function(arg0) {
            const ret = arg0 == null;
            return ret;
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
            const val = arg0;
            const ret = typeof(val) === 'object' && val !== null;
            return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
            const ret = typeof(arg0) === 'string';
            return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
            const ret = arg0 === undefined;
            return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'number' ? obj : undefined;
            getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'string' ? obj : undefined;
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
            throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg_board_new: function(arg0) {
            const ret = Board.__wrap(arg0);
            return ret;
        },
        __wbg_encodeInto_1fdb47444a603084: function(arg0, arg1, arg2, arg3) {
            const ret = arg0.encodeInto(arg1, getArrayU8FromWasm0(arg2, arg3));
            return ret;
        },
        __wbg_error_757e9472f8410341: function(arg0, arg1) {
            let deferred0_0;
            let deferred0_1;
            try {
                deferred0_0 = arg0;
                deferred0_1 = arg1;
                console.error(getStringFromWasm0(arg0, arg1));
            } finally {
                wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
            }
        },
        __wbg_from_eac91875c8a5ffa4: function(arg0) {
            const ret = Array.from(arg0);
            return ret;
        },
        __wbg_get_2080c49015e35254: function() { return handleError(function (arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
        }, arguments); },
        __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
            const ret = arg0[arg1 >>> 0];
            return ret;
        },
        __wbg_instanceof_Window_5cf453f5639aa1a2: function(arg0) {
            let result;
            try {
                result = arg0 instanceof Window;
            } catch (_) {
                result = false;
            }
            const ret = result;
            return ret;
        },
        __wbg_isArray_bcf1376d0d732d08: function(arg0) {
            const ret = Array.isArray(arg0);
            return ret;
        },
        __wbg_keys_105f5c0857898f84: function(arg0) {
            const ret = Object.keys(arg0);
            return ret;
        },
        __wbg_length_b03a0fabb109b1e9: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_length_c702d06d28b96b72: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_new_0321947a454adade: function() {
            const ret = new TextEncoder();
            return ret;
        },
        __wbg_new_37eb45aaf5eeb820: function() {
            const ret = new Array();
            return ret;
        },
        __wbg_new_a2eeb1f991f36b47: function(arg0) {
            const ret = new Uint32Array(arg0);
            return ret;
        },
        __wbg_new_bb74001155cb8ca8: function() {
            const ret = new Error();
            return ret;
        },
        __wbg_new_cd4348290afae586: function() {
            const ret = new Object();
            return ret;
        },
        __wbg_new_from_slice_e0c60a796e12bb7c: function(arg0, arg1) {
            const ret = new Int32Array(getArrayI32FromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_new_with_u8_clamped_array_and_sh_e5d757b60792d996: function() { return handleError(function (arg0, arg1, arg2, arg3) {
            const ret = new ImageData(getClampedArrayU8FromWasm0(arg0, arg1), arg2 >>> 0, arg3 >>> 0);
            return ret;
        }, arguments); },
        __wbg_now_043d245551b22f9c: function(arg0) {
            const ret = arg0.now();
            return ret;
        },
        __wbg_performance_50e6a3f8dc80bbca: function(arg0) {
            const ret = arg0.performance;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_prototypesetcall_4aea6470234c8414: function(arg0, arg1, arg2) {
            Uint32Array.prototype.set.call(getArrayU32FromWasm0(arg0, arg1), arg2);
        },
        __wbg_read_ffe5409fb708323b: function(arg0) {
            const ret = arg0.read;
            return ret;
        },
        __wbg_set_2793479888329cb6: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = Reflect.set(arg0, arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
            arg0[arg1 >>> 0] = arg2;
        },
        __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
            arg0[arg1] = arg2;
        },
        __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
            const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
            return ret;
        },
        __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
            const ret = arg1.stack;
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_static_accessor_GLOBAL_THIS_003ee833af9699fc: function() {
            const ret = typeof globalThis === 'undefined' ? undefined : globalThis;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_GLOBAL_e4293fb22cbe77da: function() {
            const ret = typeof global === 'undefined' ? undefined : global;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_SELF_53bb20457401453d: function() {
            const ret = typeof self === 'undefined' ? undefined : self;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_WINDOW_b5e0810bfecb7feb: function() {
            const ret = typeof window === 'undefined' ? undefined : window;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_written_0adc4109e1c9c2ff: function(arg0) {
            const ret = arg0.written;
            return ret;
        },
        __wbindgen_generic_0000000000000001: function(arg0) {
            // Cast intrinsic for `F64 -> Externref`.
            const ret = arg0;
            return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0, arg1) {
            // Cast intrinsic for `Ref(String) -> Externref`.
            const ret = getStringFromWasm0(arg0, arg1);
            return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0) {
            // Cast intrinsic for `U64 -> Externref`.
            const ret = BigInt.asUintN(64, arg0);
            return ret;
        },
        __wbindgen_init_externref_table: function() {
            const table = wasm.__wbindgen_externrefs;
            table.set(0, undefined);
            table.set(1024, undefined);
            table.set(1025, null);
            table.set(1026, true);
            table.set(1027, false);
        },
    };
    return {
        __proto__: null,
        "./engine_bg.js": import0,
    };
}

const BoardFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_board_free(ptr, 1));
const HuntFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_hunt_free(ptr, 1));
const SearchFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_search_free(ptr, 1));
const ShrinkerFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_shrinker_free(ptr, 1));
const StageFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_stage_free(ptr, 1));

function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
}

function _assertClass(instance, klass) {
    if (!(instance instanceof klass)) {
        throw new Error(`expected instance of ${klass.name}`);
    }
}

function getArrayI32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getInt32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}

function getArrayJsValueFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    const mem = getDataViewMemory0();
    const result = [];
    for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
    }
    wasm.__externref_drop_slice(ptr, len);
    return result;
}

function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}

function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}

function getClampedArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ClampedArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}

let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
}

let cachedInt32ArrayMemory0 = null;
function getInt32ArrayMemory0() {
    if (cachedInt32ArrayMemory0 === null || cachedInt32ArrayMemory0.byteLength === 0) {
        cachedInt32ArrayMemory0 = new Int32Array(wasm.memory.buffer);
    }
    return cachedInt32ArrayMemory0;
}

function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}

let cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
        cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
}

let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
}

let cachedUint8ClampedArrayMemory0 = null;
function getUint8ClampedArrayMemory0() {
    if (cachedUint8ClampedArrayMemory0 === null || cachedUint8ClampedArrayMemory0.byteLength === 0) {
        cachedUint8ClampedArrayMemory0 = new Uint8ClampedArray(wasm.memory.buffer);
    }
    return cachedUint8ClampedArrayMemory0;
}

function handleError(f, args) {
    try {
        return f.apply(this, args);
    } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
    }
}

function isLikeNone(x) {
    return x === undefined || x === null;
}

function passArray32ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 4, 4) >>> 0;
    getUint32ArrayMemory0().set(arg, ptr / 4);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
}

function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === undefined) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr;
    }

    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;

    const mem = getUint8ArrayMemory0();

    let offset = 0;

    for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 0x7F) break;
        mem[ptr + offset] = code;
    }
    if (offset !== len) {
        if (offset !== 0) {
            arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);

        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
    }

    WASM_VECTOR_LEN = offset;
    return ptr;
}

function takeFromExternrefTable0(idx) {
    const value = wasm.__wbindgen_externrefs.get(idx);
    wasm.__externref_table_dealloc(idx);
    return value;
}

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
}

const cachedTextEncoder = new TextEncoder();

if (!('encodeInto' in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function (arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
            read: arg.length,
            written: buf.length
        };
    };
}

let WASM_VECTOR_LEN = 0;

let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedInt32ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    cachedUint8ClampedArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
}

async function __wbg_load(module, imports) {
    if (typeof Response === 'function' && module instanceof Response) {
        if (!module.ok) {
            throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }

        if (typeof WebAssembly.instantiateStreaming === 'function') {
            try {
                return await WebAssembly.instantiateStreaming(module, imports);
            } catch (e) {
                const validResponse = expectedResponseType(module.type);

                if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                    console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                } else { throw e; }
            }
        }

        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
    } else {
        const instance = await WebAssembly.instantiate(module, imports);

        if (instance instanceof WebAssembly.Instance) {
            return { instance, module };
        } else {
            return instance;
        }
    }

    function expectedResponseType(type) {
        switch (type) {
            case 'basic': case 'cors': case 'default': return true;
        }
        return false;
    }
}

function initSync(module) {
    if (wasm !== undefined) return wasm;


    if (module !== undefined) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
            ({module} = module)
        } else {
            console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
        }
    }

    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
}

let __wbg_init_promise;
async function __wbg_init(module_or_path) {
    if (wasm !== undefined) return wasm;
    if (__wbg_init_promise === undefined) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
    }
    return __wbg_init_promise;
}

async function __wbg_init_once(module_or_path) {

    if (module_or_path !== undefined) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
            ({module_or_path} = module_or_path)
        } else {
            console.warn('using deprecated parameters for the initialization function; pass a single object instead')
        }
    }

    if (module_or_path === undefined) {
        module_or_path = new URL('engine_bg.wasm', import.meta.url);
    }
    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { initSync, __wbg_init as default };
