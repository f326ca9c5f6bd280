// The scenes that the page opens on.

import { readScene, type Scene, sceneFrom } from "../engine.ts";
import { chooseBrush, show } from "../state/modes.ts";
import type { Action } from "../state/store.ts";
import { keptBoards } from "../storage/library.ts";

export const openingScene = (): Scene => sceneFrom(".....\n..S..\n.....", { mark: "exit entry" });

const WIDE = `
........#...........#...
........#...........#...
...###..#...#####...#.F.
.....#..#.......#...#...
.S...#..........#.......
.....#..........####..##
...###..#####...........
........#...#...........
#####...#...####...###..
..............#......#..`;

const TALL = `
...#.....
.S.#..##.
...#...#.
.......#.
..####.#.
.....#...
###..#.##
.....#...
..#....F.`;

/** A board to draw on, in the shape of the screen. */
export const invitingScene = (isNarrow: boolean): Scene => sceneFrom(isNarrow ? TALL : WIDE, {});

export const goHome: Action = (hands) => show(openingScene(), { place: "lessons" })(hands);

/** Draw goes back to the latest drawing, with the wall in hand. */
export const goToDraw: Action = (hands) => {
  const { place, screen } = hands.state;
  const [latest] = keptBoards();
  if (place !== "draw") show(latest ? readScene(latest.scene) : invitingScene(screen.width < screen.height))(hands);
  if (hands.state.mode.kind !== "drawing") chooseBrush("wall")(hands);
};
