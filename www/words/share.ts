import type { Loss } from "../engine.ts";
import { figure, listed } from "./names.ts";
import { causeOf } from "./page.ts";

const LOSSES: Record<Loss, string> = {
  endpoints: "which cells are the start and the goal",
  costs: "the cost of mud",
  order: "the order of directions",
  moves: "the moves",
  reach: "the reach",
  corners: "the corner rule",
  count: "the unit of the answer",
};

export const SHARE = {
  title: "Share this moment",
  ownTitle: "Title",
  question: "Question",
  optional: "optional",
  predict: "Open in predict mode",
  predictsSecond: "It shows and asks about the second search alone. To ask about the first, close the second.",
  link: "Link",
  copyLink: "Copy link",
  linkCopied: "Link copied.",
  tooLong: (length: number) =>
    `A link to this board would have ${figure(length)} characters, too many to send. Send the file: it holds the same, and opens with Open.`,
  saveFile: "Save as file",
  local: "This page runs on your own computer. Others can paste the link onto their copy of Gridwave.",
  asText: "The board as text",
  format: "Format",
  copyText: "Copy text",
  textCopied: "Board copied.",
  saveText: "Save text",
  noText: (error: unknown) => `It cannot be written so: ${causeOf(error)}`,
  lost: (losses: Loss[]) =>
    `This text does not hold ${listed(losses.map((loss) => LOSSES[loss]))}. The link and the file hold everything.`,
  pictures: "Pictures",
  savePng: "Save PNG",
  saveGif: "Save GIF",
  cancelGif: "Cancel GIF",
  making: "Making the GIF",
  from: "From cell",
  to: "To cell",
  end: "end",
  backwards: "the last cell must not come before the first.",
  tooLarge: "it is too large for this browser.",
  noPicture: (error: unknown) => `The picture was not saved: ${causeOf(error)}`,
};
