// Actions that change the mode or the whole scene. Each sets everything that belongs to the old one aside.

import { FITTED, sameCell } from "../draw/camera.ts";
import { type Brush, type Cell, readScene, type Scene } from "../engine.ts";
import { isPresenting } from "./derive.ts";
import { release } from "./editing.ts";
import { type Arrival, type Cases, type Document, type Mode, type Place, WATCHING } from "./state.ts";
import type { Action } from "./store.ts";

const enter =
  (mode: Mode): Action =>
  (hands) => {
    release(hands);
    hands.set({ mode, menu: null, pointed: null, shownPane: mode.kind === "predicting" ? 0 : hands.state.shownPane });
  };

const resting = (presenting: boolean): Mode => (presenting ? { kind: "presenting" } : WATCHING);

/** Choosing the tool in hand puts it down, so that a finger scrolls again. */
export const chooseBrush =
  (brush: Brush): Action =>
  (hands) => {
    const { mode } = hands.state;
    enter(mode.kind === "drawing" && mode.brush === brush ? WATCHING : { kind: "drawing", brush })(hands);
  };

export const togglePan: Action = (hands) =>
  enter(hands.state.mode.kind === "panning" ? WATCHING : { kind: "panning" })(hands);

export const present =
  (on: boolean): Action =>
  (hands) => {
    const { mode } = hands.state;
    if (on !== isPresenting(hands.state))
      enter(mode.kind === "predicting" ? { ...mode, presenting: on } : resting(on))(hands);
  };

export const predict =
  (on: boolean, asker: "predict" | "exercise" = "predict"): Action =>
  (hands) => {
    const presenting = isPresenting(hands.state);
    enter(on ? { kind: "predicting", presenting, quiz: null, asker } : resting(presenting))(hands);
    hands.set({ playing: false, panel: null });
  };

/** Adds a cell to a prediction's answer, or takes it out again. */
export const pick =
  (cell: Cell): Action =>
  ({ state, set }) => {
    const { mode } = state;
    if (mode.kind !== "predicting" || !mode.quiz || mode.quiz.right) return;
    const { picked, several } = mode.quiz;
    const others = picked.filter((other) => !sameCell(other, cell));
    const chosen = !several ? [cell] : others.length < picked.length ? others : [...picked, cell];
    set({ mode: { ...mode, quiz: { ...mode.quiz, picked: chosen } } });
  };

export interface Showing {
  history?: Arrival["history"];
  place?: Place;
  cases?: Cases | null;
  document?: Document | null;
}

/** Shows another scene altogether. Its history, its camera and any mode but Present begin afresh. */
export const show =
  (given: Scene, { history = "push", place, cases = null, document = null }: Showing = {}): Action =>
  (hands) => {
    const { state, set } = hands;
    const isExercise = given.purpose === "exercise" && given.slides !== "";
    const scene = { ...given, purpose: given.purpose === "counterexample" || isExercise ? given.purpose : "" };
    const isSameWork = history === "replace";
    set({
      scene,
      arrival: { scene, history },
      cases,
      guest: null,
      document,
      incoming: null,
      place: place ?? (scene.code ? "code" : scene.lesson ? "lessons" : "draw"),
      mode: resting(isPresenting(state)),
      playing: false,
      past: [],
      future: [],
      stroke: null,
      camera: FITTED,
      pointed: null,
      shownPane: 0,
      menu: null,
      panel: isSameWork ? state.panel : null,
      dialog: null,
      notice: null,
    });
    if (given.purpose === "predict") predict(true)(hands);
    // Nothing moves until the exercise has been set up.
    if (isExercise) predict(true, "exercise")(hands);
  };

/** An open board in the shape of the screen. It is kept once it is drawn on. */
export const newBoard: Action = (hands) => {
  const { width, height } = hands.state.screen;
  const [rows, cols] = width < height ? [9, 9] : [10, 24];
  const ends = `start ${rows >> 1} 1\ngoal ${rows >> 1} ${cols - 2}`;
  const walls = "00".repeat(rows * Math.ceil(cols / 8));
  show(readScene(`gridwave 1\nsize ${rows} ${cols}\n${ends}\npane\nwalls ${walls}`))(hands);
  chooseBrush("wall")(hands);
};

export const receive =
  (incoming: (File | string)[]): Action =>
  ({ set }) =>
    set({ incoming });

/** Closes whatever is waiting for a feature that did not arrive. */
export const retreat: Action = ({ state, set }) =>
  set({ menu: null, panel: null, dialog: null, incoming: null, mode: resting(isPresenting(state)) });
