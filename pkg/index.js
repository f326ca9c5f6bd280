// The package's public surface. Whatever else the engine exports is for the page alone.
import load, { Search as Stepper } from "./engine.js";
export { Board, solve } from "./engine.js";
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
/** A search that can step and seek in both directions. Iterating it plays its events from the current position. */
export class Search extends Stepper {
    *[Symbol.iterator]() {
        for (let event = this.step(); event; event = this.step())
            yield event;
    }
}
