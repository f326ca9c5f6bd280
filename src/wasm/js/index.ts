// The package's public surface. Whatever else the engine exports is for the page alone.

import load, { Search as Stepper } from "./engine.js";
import type { SearchEvent } from "./types.js";

export { Board, solve } from "./engine.js";
export type {
  Algorithm,
  Cell,
  CellState,
  Corners,
  Count,
  Counts,
  Direction,
  Format,
  Hints,
  Mark,
  Moves,
  Options,
  Outcome,
  QueueEntry,
  RayEnd,
  Recipe,
  SearchEvent,
  Solution,
  SolveOptions,
  Stop,
} from "./types.js";

/** Where to find the WebAssembly module, or the module itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<unknown> | undefined;

/** Loads the engine. Await it before anything else; later calls cost nothing. */
export async function init(source?: WasmSource): Promise<void> {
  loading ??= load(source === undefined ? undefined : { module_or_path: source });
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** A search that can step and seek in both directions. Iterating it plays its events from the current position. */
export class Search extends Stepper implements Iterable<SearchEvent> {
  *[Symbol.iterator](): IterableIterator<SearchEvent> {
    for (let event = this.step(); event; event = this.step()) yield event;
  }
}
