// Actions that change the board or the rules. Each can be undone.

import { FITTED } from "../draw/camera.ts";
import {
  amended,
  type Brush,
  brushAt,
  type Cell,
  type Drawing,
  type Edit,
  edited,
  type Options,
  rulesOf,
  type Scene,
} from "../engine.ts";
import { canEdit } from "./derive.ts";
import { newDocument, type State } from "./state.ts";
import type { Action, Hands } from "./store.ts";

/** Undo keeps this many steps, or as many as hold this many cells in all. */
const [MOST_STEPS, MOST_CELLS] = [1000, 5e8];

function remembered({ past, document, scene }: State, before: Scene): Partial<State> {
  const most = Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / (before.board.rows * before.board.cols)));
  const drawn = scene.board === before.board ? document : { ...(document ?? newDocument()), isDisposable: false };
  return { past: [...past, before].slice(-most), future: [], document: drawn };
}

function apply({ state, set }: Hands, part: Partial<Scene>): void {
  const scene = { ...state.scene, ...part };
  const isResized = scene.board.rows !== state.scene.board.rows || scene.board.cols !== state.scene.board.cols;
  set({
    scene,
    shownPane: Math.min(state.shownPane, scene.panes.length - 1),
    ...(isResized && { camera: FITTED, pointed: null }),
  });
}

export const change =
  (part: Partial<Scene>): Action =>
  (hands) => {
    release(hands);
    if (!canEdit(hands.state)) return;
    const before = hands.state.scene;
    apply(hands, part);
    hands.set(remembered(hands.state, before));
  };

const markDisposable = ({ state, set }: Hands): void =>
  set({ document: state.document && { ...state.document, isDisposable: true } });

/** Undo does not outlast the page, so a drawing that this takes the place of stays behind as a board of its own. */
export const replaceBoard =
  (board: Drawing): Action =>
  (hands) => {
    if (!hands.state.document?.isDisposable) hands.set({ document: null, cases: null });
    change({ board })(hands);
    markDisposable(hands);
  };

export const edit =
  (what: Edit): Action =>
  (hands) => {
    const { scene, document } = hands.state;
    const board = edited(scene.board, what);
    if (!board) return;
    const replacesWalls = what === "clear" || (typeof what === "object" && "generate" in what);
    const cutsWalls = board.rows < scene.board.rows || board.cols < scene.board.cols;
    if (replacesWalls || cutsWalls) return replaceBoard(board)(hands);
    change({ board })(hands);
    if (document?.isDisposable) markDisposable(hands);
  };

export const setRule =
  (pane: number, name: keyof Options, value: string): Action =>
  (hands) =>
    change({
      panes: hands.state.scene.panes.map((own, i) =>
        i === pane ? amended(own, name, value, hands.state.cases?.format) : own,
      ),
    })(hands);

export const compare: Action = (hands) => {
  const { panes, count } = hands.state.scene;
  change({ panes: [rulesOf(panes[0] ?? {}, count).rival, ...panes].slice(0, 2) })(hands);
  hands.set({ menu: null });
};

export const closePane =
  (pane: number): Action =>
  (hands) => {
    change({ panes: hands.state.scene.panes.filter((_, i) => i !== pane) })(hands);
    hands.set({ menu: null });
  };

/** Begins a stroke. Unless `exactly`, the cell decides: an endpoint is picked up, and a wall is erased. */
export const press =
  (cell: Cell, chosen: Brush, exactly = false): Action =>
  (hands) => {
    release(hands);
    const { scene } = hands.state;
    if (!canEdit(hands.state)) return;
    hands.set({
      stroke: { brush: exactly ? chosen : brushAt(scene.board, cell, chosen), origin: cell, last: cell, before: scene },
    });
    drag(cell)(hands);
  };

/** Carries the stroke on. One that leaves the board reaches its edge, and starts afresh where it comes back. */
export const drag =
  (to: Cell, isInside = true): Action =>
  ({ state, set }) => {
    const { stroke, scene } = state;
    if (!stroke || (!stroke.last && !isInside)) return;
    const { brush } = stroke;
    // An endpoint takes the place of a wall only where it is let go.
    const isEndpoint = !["wall", "erase", "mud"].includes(brush);
    const [base, from] = isEndpoint ? [stroke.before.board, stroke.origin] : [scene.board, stroke.last ?? to];
    const board = edited(base, { stroke: { brush, from, to, cost: state.preferences.mud } }) ?? base;
    set({
      stroke: { ...stroke, last: isInside ? to : null },
      scene: board === scene.board ? scene : { ...scene, board },
    });
  };

export const release: Action = ({ state, set }) => {
  const { stroke, scene } = state;
  if (stroke) set({ stroke: null, ...(stroke.before.board !== scene.board && remembered(state, stroke.before)) });
};

/** Takes back the stroke in progress: its finger was the first of a pinch. */
export const cancelStroke: Action = ({ state, set }) => {
  if (state.stroke) set({ stroke: null, scene: { ...state.scene, board: state.stroke.before.board } });
};

const travel =
  (from: "past" | "future", to: "past" | "future"): Action =>
  (hands) => {
    release(hands);
    const { state } = hands;
    const scene = state[from].at(-1);
    if (!scene || !canEdit(state)) return;
    hands.set({ [from]: state[from].slice(0, -1), [to]: [...state[to], state.scene] });
    hands.set({ document: state.document && { ...state.document, isDisposable: false } });
    apply(hands, { board: scene.board, panes: scene.panes, count: scene.count });
  };

export const undo = travel("past", "future");
export const redo = travel("future", "past");
