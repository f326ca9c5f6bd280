// Text and files in: boards, judge inputs with many cases, scenarios, saved scenes and links.

import { signal } from "@preact/signals-core";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { amended, type Format, type Hints, readBoards, readScenarios, readScene } from "../../engine.ts";
import { show } from "../../state/modes.ts";
import type { Cases } from "../../state/state.ts";
import type { Action, Store } from "../../state/store.ts";
import { END, START } from "../../state/transport.ts";
import { watch } from "../../state/watch.ts";
import { keptBoards } from "../../storage/library.ts";
import { fromFragment } from "../../storage/link.ts";
import { button, choice, entered, LONGEST_SHOWN, textField } from "../../view/controls.ts";
import { FORMATS } from "../../words/names.ts";
import { OPEN } from "../../words/open.ts";
import type { Parts } from "../feature.ts";

/** Unlike `File.text`, this honours a UTF-16 byte-order mark. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > 160e6) throw new Error(OPEN.tooLarge(file.name));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(OPEN.unreadable(file.name)));
    reader.readAsText(file);
  });
}

async function opening({ state: { scene } }: Store, text: string, hints: Hints): Promise<Action> {
  const fragment = /^\s*(?:https?|file):\S*#(\S+)\s*$/.exec(text)?.[1];
  if (fragment || /^\s*gridwave \d/.test(text)) return show(readScene(fragment ? await fromFragment(fragment) : text));
  const bare = { ...scene, title: "", question: "", lesson: "", mode: "", at: START };
  const scenarios = readScenarios(text);
  if (scenarios) {
    const misfit = scenarios.find(({ rows, cols }) => rows !== scene.board.rows || cols !== scene.board.cols);
    if (misfit) throw new Error(OPEN.needsMap(misfit.map, misfit.rows, misfit.cols));
    const boards = scenarios.map(({ start, goal }) => ({ ...scene.board, start, goal }));
    return show(
      { ...bare, board: boards[0] ?? scene.board },
      { cases: { boards, index: 0, kind: "scenarios", notices: [], source: "" } },
    );
  }
  const readings = readBoards(text, hints);
  const { board = scene.board, moves = "step4", count = "moves", format } = readings[0] ?? {};
  const cases: Cases = {
    boards: readings.map((own) => own.board),
    index: 0,
    kind: "cases",
    notices: readings.map((own) => own.notices),
    source: text,
  };
  // The user's marking and stop rules are what they came to test. The format fixes the moves.
  const panes = [amended({ ...scene.panes.at(-1), reach: null, corners: "squeeze" }, "moves", moves)];
  return show(
    {
      ...bare,
      board,
      panes,
      count,
      unit: "cell",
      overlay: "distance",
      at: format === "queen" || format === "laser" ? END : START,
    },
    { cases },
  );
}

export function start(store: Store, stop: AbortSignal): Parts {
  const draft = signal({ text: "", hints: {} as Hints, fault: "" });
  const set = (part: Partial<typeof draft.value>): void => {
    draft.value = { ...draft.value, ...part };
  };
  async function open(sources: (File | string)[]): Promise<void> {
    const isScenario = (source: File | string): number =>
      Number(typeof source !== "string" && /\.scen$/i.test(source.name));
    try {
      for (const source of sources.toSorted((a, b) => isScenario(a) - isScenario(b))) {
        set({ text: typeof source === "string" ? source : await readText(source) });
        store.send(await opening(store, draft.value.text, draft.value.hints));
      }
    } catch (error) {
      set({ fault: OPEN.fault(error) });
      store.send((hands) => hands.set({ dialog: "open", incoming: null }));
    }
  }
  watch(
    stop,
    () => store.state.incoming,
    (incoming) => {
      if (incoming && store.state.dialog === "open" && typeof incoming[0] === "string") set({ text: incoming[0] });
      else if (incoming) open(incoming);
    },
  );
  const hint = (name: keyof Hints) => (value: string) =>
    set({ hints: { ...draft.value.hints, [name]: value || undefined } });

  const view = (): ReturnType<typeof html> => {
    const { text, hints, fault } = draft.value;
    const isLong = text.length > LONGEST_SHOWN;
    const kept = keptBoards().map(({ key, time, scene }) => {
      const name = `${/^size (\d+) (\d+)/m.exec(scene)?.slice(1).join("×")}, ${new Date(time).toLocaleString("en-GB")}`;
      const forget = (): void => {
        if (confirm(OPEN.forget(name))) localStorage.removeItem(key);
        set({});
      };
      return html`<li>${button(name, () => open([scene]))}${button(OPEN.forget(name), forget, { icon: "close", class: "quiet" })}</li>`;
    });
    return html`<label class="block"><span>${OPEN.paste}</span>
        <textarea rows="7" spellcheck="false" wrap="off" autofocus .value=${live(isLong ? "" : text)} @input=${(event: Event) => set({ text: entered(event) })}
          placeholder=${isLong ? OPEN.tooLong(text.length) : "S..\nXX.\nF.."}></textarea></label>
      <div role="alert">${fault ? html`<p class="flag">${fault}</p>` : nothing}</div>
      ${choice<Format | "">(OPEN.format, { "": OPEN.detect, ...FORMATS }, hints.format ?? "", hint("format"))}
      <div class="fields wide">
        ${textField(OPEN.walls, hints.walls ?? "", hint("walls"))}
        ${textField(OPEN.start, String(hints.start ?? ""), hint("start"), OPEN.cell)}
        ${textField(OPEN.goal, String(hints.goal ?? ""), hint("goal"), OPEN.cell)}
      </div>
      <div class="fields">
        ${button(OPEN.open, () => open([draft.value.text]), { class: "primary" })}
        <label class="file">${OPEN.choose}<input class="unseen-text" type="file" multiple @change=${({ target }: Event) => open([...((target as HTMLInputElement).files ?? [])])}></label>
      </div>
      ${kept.length > 0 ? html`<h3>${OPEN.mine}</h3><ul class="kept">${kept}</ul>` : nothing}`;
  };
  return { dialog: { name: "open", title: OPEN.title, view } };
}
