// Saves the board on show as soon as it changes, and the settings.

import { prefer } from "../state/looking.ts";
import { newId, type State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { watch } from "../state/watch.ts";
import { recordOf } from "../storage/documents.ts";
import { add, leaveNote, replace } from "../storage/library.ts";

const SETTINGS = "gridwave.settings";

/** What is saved. The position goes with it, but is no reason to save. */
const contentOf = ({ scene, cases, document }: State): unknown[] => [
  ...[scene.board, scene.panes, scene.count, scene.title, scene.question, scene.code, scene.call, scene.assume],
  ...[cases?.index, document?.id, document?.score],
];

export function keepBoards(store: Store, forever: AbortSignal): void {
  /** The latest state of each board that is not in the database yet. One that fails stays, and is tried again. */
  const unsaved = new Map<string, State>();
  /** For each board, the record that this tab writes, and that record's time. */
  const records = new Map<string, { id: string; time: number }>();
  let isWriting = false;

  async function write(state: State): Promise<void> {
    const { document, cases } = state;
    if (!document) return;
    const known = records.get(document.id);
    const kept = recordOf(
      state,
      { ...document, id: known?.id ?? document.id },
      Math.max(Date.now(), (known?.time ?? 0) + 1),
    );
    if (!known || !(await replace(kept, known.time))) {
      // Another tab has changed this board, so each keeps its own version.
      if (known) kept.id = newId();
      await add(
        kept,
        cases ? { shelf: cases.shelf, format: cases.format, kind: cases.kind, source: cases.source } : undefined,
      );
    }
    for (const id of [document.id, kept.id]) records.set(id, { id: kept.id, time: kept.time });
    store.send(({ state, set }) => {
      if (state.document?.id === document.id && kept.id !== document.id)
        set({ document: { ...state.document, id: kept.id } });
    });
  }

  async function flush(): Promise<void> {
    if (isWriting) return;
    isWriting = true;
    const failed = new Set<State>();
    const next = (): [string, State] | undefined => [...unsaved].find(([, state]) => !failed.has(state));
    for (let entry = next(); entry; entry = next()) {
      const [id, state] = entry;
      await write(state).then(
        () => unsaved.get(id) === state && unsaved.delete(id),
        () => failed.add(state),
      );
    }
    isWriting = false;
    store.send(({ state, set }) => state.unsaved !== unsaved.size > 0 && set({ unsaved: unsaved.size > 0 }));
  }

  let saved: unknown[] = [];
  watch(
    forever,
    () => store.state,
    (state, before) => {
      const { document, arrival, stroke } = state;
      const content = contentOf(state);
      if (document?.loadedAt !== undefined && arrival !== before?.arrival && document !== before?.document) {
        records.set(document.id, { id: document.id, time: document.loadedAt });
        saved = content;
      }
      if (!document || stroke || content.every((part, i) => part === saved[i])) return;
      saved = content;
      unsaved.set(document.id, state);
      flush();
    },
  );

  addEventListener("pagehide", () => {
    for (const [id, state] of unsaved)
      if (state.document)
        leaveNote(recordOf(state, { ...state.document, id: records.get(id)?.id ?? id }, Date.now() + 1));
  });
  addEventListener("beforeunload", (event) => store.state.unsaved && event.preventDefault());
}

export function keepSettings(store: Store, forever: AbortSignal): void {
  // Where storage is blocked, settings last as long as the page.
  const attempt = (use: () => void): void => {
    try {
      use();
    } catch {}
  };
  attempt(() => store.send(prefer(JSON.parse(localStorage.getItem(SETTINGS) ?? "{}"))));
  watch(
    forever,
    () => store.state.settings,
    (settings, before) => before && attempt(() => localStorage.setItem(SETTINGS, JSON.stringify(settings))),
  );
}
