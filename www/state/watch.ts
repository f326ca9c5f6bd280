// Work that follows from a change of state. It runs after the change, so it may send actions of its own.

import { effect } from "@preact/signals-core";

/** Calls `act` whenever `read` gives another value, with the one before. It stops with `lifetime`. */
export function watch<T>(lifetime: AbortSignal, read: () => T, act: (value: T, before: T | undefined) => void): void {
  let before: { value: T } | undefined;
  const dispose = effect(() => {
    const [value, last] = [read(), before];
    if (last && value === last.value) return;
    before = { value };
    queueMicrotask(() => lifetime.aborted || act(value, last?.value));
  });
  lifetime.addEventListener("abort", dispose);
}

/** As `watch`, for work that is to end when the value changes again. */
export function during<T>(lifetime: AbortSignal, read: () => T, act: (value: T, changed: AbortSignal) => void): void {
  let life = new AbortController();
  lifetime.addEventListener("abort", () => life.abort());
  watch(lifetime, read, (value) => {
    life.abort();
    life = new AbortController();
    act(value, life.signal);
  });
}
