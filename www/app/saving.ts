// Saves the board on show as soon as it changes.

import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { watch } from "../state/watch.ts";
import { createWriter } from "../storage/writer.ts";

/** What is saved. The position goes with it, but is no reason to save. */
const contentOf = ({ scene, cases, document }: State): unknown[] => [
  ...[scene.board, scene.panes, scene.count, scene.title, scene.question, scene.code, scene.call, scene.assume],
  ...[cases?.index, document?.id, document?.score],
];

export function keepBoards(store: Store, forever: AbortSignal): void {
  const writer = createWriter({
    moved: (from, id) =>
      store.send(({ state, set }) => state.document?.id === from && set({ document: { ...state.document, id } })),
    rested: (unsaved) => store.send(({ state, set }) => state.unsaved !== unsaved && set({ unsaved })),
  });

  let saved: unknown[] = [];
  watch(
    forever,
    () => store.state,
    (state, before) => {
      const { document, arrival, stroke } = state;
      const content = contentOf(state);
      if (document?.loadedAt !== undefined && arrival !== before?.arrival && document !== before?.document) {
        writer.loaded(document.id, document.loadedAt);
        saved = content;
      }
      if (!document || stroke || content.every((part, i) => part === saved[i])) return;
      saved = content;
      writer.save(document.id, state);
    },
  );

  addEventListener("pagehide", writer.leaveNotes);
  addEventListener("beforeunload", (event) => store.state.unsaved && event.preventDefault());
}
