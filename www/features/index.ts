// Every feature. To remove one, delete its folder and its entry here.

import { toggleMenu } from "../state/looking.ts";
import { predict } from "../state/modes.ts";
import { OFFERS } from "../words/page.ts";
import { dialog, type Feature, panel } from "./feature.ts";

export const FEATURES: Feature[] = [
  {
    ...dialog("open", () => import("./open/index.ts"), OFFERS.open),
    wanted: (state) => state.dialog === "open" || state.incoming !== null,
  },
  dialog("boards", () => import("./boards/index.ts")),
  dialog("share", () => import("./share/index.ts"), OFFERS.share),
  dialog("help", () => import("./help/index.ts"), OFFERS.help, "help"),
  {
    name: "predict",
    load: () => import("./predict/index.ts"),
    wanted: ({ mode }) => mode.kind === "predicting",
    offer: { where: "more", label: OFFERS.predict, action: predict(true) },
  },
  {
    name: "lessons",
    load: () => import("./lessons/index.ts"),
    wanted: (state) => state.dialog === "lessons" || state.dialog === "first lesson" || state.scene.lesson !== "",
  },
  {
    name: "board",
    load: () => import("./board/index.ts"),
    wanted: ({ place }) => place === "draw",
    offer: { where: "tools", label: OFFERS.board, action: toggleMenu("board") },
  },
  { name: "cases", load: () => import("./cases/index.ts"), wanted: ({ cases }) => cases !== null },
  {
    name: "counterexample",
    load: () => import("./counterexample/index.ts"),
    wanted: (_, { panes }) => panes.some(({ rules }) => rules.canBeWrong),
  },
  panel("code", () => import("./code/index.ts"), OFFERS.code),
  panel("growth", () => import("./growth/index.ts"), OFFERS.growth),
  panel("counts", () => import("./counts/index.ts"), OFFERS.counts),
];
