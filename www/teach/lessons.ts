// The lessons, as data. Links name a lesson's id and a beat's number, so add beats only at a lesson's end.

import type { Count, Options, Overlay, Unit } from "../engine.ts";

export interface Beat {
  board: string[];
  panes: Options[];
  /** Cells taken out so far, perhaps with the repeated entries since; or the first event where the panes differ. */
  at: number | [cells: number, repeats: number] | "difference" | "end";
  unit?: Unit;
  count?: Count;
  overlay?: Overlay;
  show?: "code" | "growth";
  /** `{2.looks}` is a figure of pane 2's whole run: any count, `cells`, `edges`, `limit`, `answer` or `truth`. */
  text: string;
}

export interface Lesson {
  id: string;
  title: string;
  point: string;
  beats: Beat[];
}

/** An open square board with the start in its corner. */
const open = (side: number): string[] =>
  Array.from({ length: side }, (_, row) => (row === 0 ? "S" : ".").padEnd(side, "."));

const small = {
  board: [".....", "..S..", "....."],
  panes: [{ mark: "exit" }, { mark: "entry" }],
} satisfies Partial<Beat>;
const queens = {
  board: open(6),
  panes: [
    { moves: "queen", mark: "exit", stop: "wall" },
    { moves: "queen", mark: "entry", stop: "wall" },
  ],
} satisfies Partial<Beat>;
const noSkip = { board: open(6), panes: [{ mark: "exit-no-skip" }, { mark: "exit" }] } satisfies Partial<Beat>;
const rays = {
  board: open(7),
  panes: [
    { moves: "queen", stop: "wall" },
    { moves: "queen", stop: "level" },
  ],
} satisfies Partial<Beat>;
const early = {
  board: ["S..", "XX.", "F.."],
  panes: [
    { moves: "queen", stop: "visited" },
    { moves: "queen", stop: "level" },
  ],
} satisfies Partial<Beat>;
const laser = {
  board: ["S..X.....", ".X...X...", ".X.X...X.", ".X.XXX..F", "......X.."],
  panes: [{ moves: "rook" }],
  count: "turns",
} satisfies Partial<Beat>;
const headings = { board: [".......", ".S..X..", "....X..", ".X.....", "....X.F"] };
const trap = {
  board: ["S.", "..", "XF"],
  panes: [
    { moves: "rook", algorithm: "zero-one", mark: "entry" },
    { moves: "rook", algorithm: "zero-one", mark: "exit" },
  ],
} satisfies Partial<Beat>;

export const LESSONS: Lesson[] = [
  {
    id: "entry",
    title: "Mark on entry",
    point: "The same distances, but one search queues cells twice.",
    beats: [
      {
        ...small,
        at: 1,
        text: "The start has queued its neighbours, shown as discs. One search has marked them already; the other will wait until they come out.",
      },
      {
        ...small,
        at: "difference",
        unit: "event",
        text: "Here they part. A cell that is waiting but not marked looks new to its next neighbour, and is queued again.",
      },
      {
        ...small,
        at: 5,
        text: "One wave later, the first queue holds four cells twice. Each extra entry will come out only to be thrown away.",
      },
      {
        ...small,
        at: "end",
        text: "The distances agree, but it took {1.enqueued} entries against {2.enqueued}. Marking on exit queues one for each of the {1.edges} edges, plus the start.",
      },
      {
        ...small,
        at: "difference",
        unit: "event",
        show: "code",
        text: "The cure is to move one line. Mark a cell as it enters the queue, and nothing stale is left to skip.",
      },
    ],
  },
  {
    id: "edges",
    title: "With many edges it hurts",
    point: "The same mistake with queen moves.",
    beats: [
      {
        ...queens,
        at: 1,
        text: "A queen reaches a whole row, column and diagonal in one move. So each cell has many more than four neighbours.",
      },
      {
        ...queens,
        at: 6,
        text: "A few cells later, the unmarked ones have been queued again and again. Every ray that crosses them adds another entry.",
      },
      {
        ...queens,
        at: "end",
        overlay: "added",
        text: "Still one entry for each edge, but now there are {1.edges} edges. That makes {1.enqueued} entries for {2.cells} cells.",
      },
      {
        ...queens,
        at: "end",
        overlay: "added",
        show: "growth",
        text: "On an n×n board the queue grows like n³ instead of n². At a judge's sizes, that is the memory limit.",
      },
    ],
  },
  {
    id: "skip",
    title: "Forget the skip too",
    point: "Duplicates breed, and the queue grows exponentially.",
    beats: [
      {
        ...noSkip,
        board: open(4),
        at: [5, 1],
        show: "code",
        text: "Both mark on exit, but only one skips an entry whose cell is marked. The other searches from that cell all over again.",
      },
      {
        ...noSkip,
        at: "end",
        overlay: "added",
        text: "Each cell is queued once for every shortest path to it: Pascal's triangle. That is {1.enqueued} entries for {2.cells} cells.",
      },
      {
        ...noSkip,
        board: open(10),
        at: "end",
        overlay: "added",
        show: "growth",
        text: "A little larger, and it takes {1.enqueued} entries against {2.enqueued}. A curve that bends upward on log axes outgrows every power of n.",
      },
    ],
  },
  {
    id: "rays",
    title: "Rays: from n³ to n²",
    point: "One stop rule saves most of the looking.",
    beats: [
      {
        ...rays,
        at: 9,
        text: "Both mark on entry, but one lets every ray run to the wall. The other stops at a cell no farther from the start, whose own ray covers the rest.",
      },
      {
        ...rays,
        board: open(16),
        at: "end",
        overlay: "looks",
        text: "The heat shows how often a ray landed on each cell. The distances are the same, for {1.looks} looks against {2.looks}.",
      },
      {
        ...rays,
        board: open(16),
        at: "end",
        overlay: "looks",
        show: "growth",
        text: "With the stop rule, at most one ray from each direction passes through a cell. So the work falls from n³ to n².",
      },
    ],
  },
  {
    id: "early",
    title: "Stop too early",
    point: "Halting at any visited cell gives a wrong answer.",
    beats: [
      {
        ...early,
        at: 2,
        text: "It is tempting to stop a ray at any marked cell. So far, both searches have marked the same cells.",
      },
      {
        ...early,
        at: 3,
        text: "This ray meets a cell of the next wave. One search stops there; the other passes over it and reaches the corner.",
      },
      {
        ...early,
        at: "end",
        text: "Stopping at any mark answers {1.answer}, where {1.truth} will do. Stop only at a cell that is no farther from the start than the ray's origin.",
      },
    ],
  },
  {
    id: "laser",
    title: "Laser Phones",
    point: "The fewest turns, with mirrors.",
    beats: [
      {
        ...laser,
        at: 1,
        text: "A laser runs straight for free, and each turn costs a mirror. So a whole straight run is one move, like a rook's.",
      },
      {
        ...laser,
        at: 7,
        unit: "wave",
        text: "Each wave is everything that one more straight run can light. A cell's number counts runs, however long they are.",
      },
      {
        ...laser,
        at: "end",
        text: "Between two runs stands one mirror. The answer is the number of runs less one: {1.answer}.",
      },
      {
        ...laser,
        panes: [{ moves: "step4" }, { moves: "rook" }],
        at: "end",
        text: "The shortest walk, of {1.answer}, turns more often. The fewest steps and the fewest turns are different questions.",
      },
    ],
  },
  {
    id: "headings",
    title: "A* with headings",
    point: "Where marking on entry stops being right.",
    beats: [
      {
        ...headings,
        panes: [{ moves: "rook", algorithm: "zero-one" }],
        at: 4,
        text: "Here a state is a cell and a heading, drawn as an arrow. Going straight is free and joins the front of the queue; a turn costs one and joins the back.",
      },
      {
        ...headings,
        panes: [
          { moves: "rook", algorithm: "zero-one" },
          { moves: "rook", algorithm: "astar" },
        ],
        at: "end",
        text: "A* orders the queue by g, the cost so far, plus h, the cost left on an empty board. It queues {2.enqueued} entries against {1.enqueued}, for the same {2.answer}.",
      },
      {
        ...trap,
        at: 6,
        text: "The goal was queued after a turn, and is now reached more cheaply by going straight. Marking on entry shuts that cheaper way out.",
      },
      {
        ...trap,
        at: "end",
        text: "So marking on entry answers {1.answer}, where {1.truth} will do. It is right only when every move costs the same.",
      },
    ],
  },
];
