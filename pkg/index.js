// The package's public surface. Whatever else the engine exports is for the page alone.
import load, { Search as Stepper, solveFlat, } from "./engine.js";
export { Board } from "./engine.js";
let loading;
/** Loads the engine. Await it before anything else; later calls cost nothing. */
export async function init(source) {
    loading ??= load(source === undefined ? undefined : { module_or_path: source });
    try {
        await loading;
    }
    catch (error) {
        loading = undefined;
        throw error;
    }
}
/** The answer alone, fast. Moves and unit default to those of the board's format. */
export function solve(board, options) {
    const { distance, path: flat } = solveFlat(board, options);
    const path = [];
    for (let i = 0; i < flat.length; i += 2)
        path.push({ row: flat[i], col: flat[i + 1] });
    return { distance, path };
}
/** A search that can step and seek in both directions. Iterating it plays its events from the current position. */
export class Search extends Stepper {
    *[Symbol.iterator]() {
        for (let event = this.step(); event; event = this.step())
            yield event;
    }
}
