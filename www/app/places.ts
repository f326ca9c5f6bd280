// The scenes that the page opens on.

import { type Scene, sceneFrom } from "../engine.ts";
import { chooseBrush, show } from "../state/modes.ts";
import type { State } from "../state/state.ts";
import type { Action, Send } from "../state/store.ts";
import { showKept } from "../storage/documents.ts";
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

/** Draw goes back to the latest board, with the wall in hand. */
export async function goToDraw({ place, screen }: State, send: Send): Promise<void> {
  if (place !== "draw") {
    const [latest] = await keptBoards();
    const kept = latest && (await showKept(latest).catch(() => undefined));
    send(kept ?? show(invitingScene(screen.width < screen.height)));
  }
  send((hands) => hands.state.mode.kind === "drawing" || chooseBrush("wall")(hands));
}
