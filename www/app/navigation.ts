// Each history entry holds its scene, and each drawing goes into the library.

import { readScene, writeScene } from "../engine.ts";
import { sceneOf } from "../state/derive.ts";
import { tell } from "../state/looking.ts";
import { show } from "../state/modes.ts";
import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { watch } from "../state/watch.ts";
import { keptBoards, Library } from "../storage/library.ts";
import { bareAddress, fromFragment } from "../storage/link.ts";
import { STORAGE } from "../words/storage.ts";

export async function navigate(store: Store, forever: AbortSignal): Promise<void> {
  const library = new Library();
  const record = (state: State, how: "pushState" | "replaceState"): void => {
    const isLinked = state.arrival.history === "restore" && state.past.length === 0;
    history[how](
      { scene: writeScene(sceneOf(state)), place: state.place },
      "",
      isLinked ? location.href : bareAddress(),
    );
  };
  const restore = async (lastDrawing?: string): Promise<void> => {
    const own: string | undefined = history.state?.scene;
    const fragment = own ? "" : location.hash.slice(1);
    const open = (text: string | undefined): void => {
      if (text !== undefined) store.send(show(readScene(text), { history: "restore", place: history.state?.place }));
    };
    try {
      open(own ?? (fragment ? await fromFragment(fragment) : lastDrawing));
    } catch (error) {
      if (fragment) open(lastDrawing);
      record(store.state, "replaceState");
      store.send(tell(fragment ? STORAGE.badLink(error) : STORAGE.badBoard(error)));
    }
  };
  await restore(keptBoards()[0]?.scene);
  addEventListener("popstate", () => restore());
  addEventListener("beforeunload", () => record(store.state, "replaceState"));

  let timer = 0;
  watch(
    forever,
    () => store.state,
    (state, before) => {
      if (state.arrival !== before?.arrival) {
        library.turnTo(writeScene(state.scene));
        if (before && state.arrival.history === "push") record(before, "replaceState");
        record(state, state.arrival.history === "push" ? "pushState" : "replaceState");
      } else if (state.past !== before.past) {
        const isOwn = library.hasOwn || state.scene.board !== state.arrival.scene.board;
        if (isOwn && !library.keep(writeScene({ ...state.scene, lesson: "", mode: "" })))
          store.send(tell(STORAGE.full));
        record(state, "replaceState");
      } else if (state.scene !== before.scene || state.mode !== before.mode) {
        clearTimeout(timer);
        timer = window.setTimeout(() => record(store.state, "replaceState"), 300);
      }
    },
  );
}
