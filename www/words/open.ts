import { counted } from "./names.ts";
import { causeOf } from "./page.ts";

export const OPEN = {
  title: "Open a board",
  paste: "Paste a board or a judge's input: QUEEN, Laser Phones, a maze, a 0/1 matrix, a Moving AI map",
  tooLong: (length: number) => `${counted(length, "character")}, too long to show here`,
  format: "Format",
  detect: "Detect",
  walls: "Walls",
  start: "Start",
  goal: "Goal",
  cell: "row,col",
  open: "Open text",
  choose: "Choose files…",
  mine: "My boards",
  forget: (name: string) => `Delete ${name}`,
  fault: (error: unknown) => `This cannot be opened: ${causeOf(error)}`,
  tooLarge: (name: string) => `${name} is larger than the largest board, which takes 80 MB.`,
  unreadable: (name: string) => `${name} cannot be read.`,
  needsMap: (map: string, rows: number, cols: number) =>
    `these are endpoints for ${map}, which is ${rows}×${cols}. Open that map first.`,
};
