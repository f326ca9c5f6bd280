// The keyboard on a board: a cursor that explores, draws and answers.

import { readCells } from "../draw/cells.ts";
import type { Cell, Direction } from "../engine.ts";
import { clamp } from "../model/camera.ts";
import type { BoardCanvas } from "./canvas.ts";
import { describeCell } from "./narrate.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

export function listenToKeyboard(canvas: BoardCanvas): void {
  const { element, studio } = canvas;
  const { session, editor } = studio;
  let last: Cell | null = null;

  const onBoard = ({ row, col }: Cell): Cell => ({
    row: clamp(row, 0, session.board.rows - 1),
    col: clamp(col, 0, session.board.cols - 1),
  });
  const goTo = (cell: Cell): void => {
    last = cell;
    session.pointed = cell;
    session.camera.reveal(session.board, canvas.size, cell);
    session.run.work(1, session.setting.unit);
    const [view] = readCells(session.run.stage, canvas.index, { top: cell.row, left: cell.col, rows: 1, cols: 1 });
    if (view) studio.announce(describeCell(view, session.board));
  };

  element.addEventListener("focus", () => goTo(onBoard(last ?? session.board.start)));
  element.addEventListener("blur", () => {
    session.pointed = null;
    session.update();
  });
  element.addEventListener("keydown", (event) => {
    const from = onBoard(last ?? session.board.start);
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    const canDraw = !studio.readOnly && !studio.onPick;
    const stride = event.ctrlKey || event.metaKey ? 10 : 1;
    const to = arrow ? onBoard({ row: from.row + arrow.row * stride, col: from.col + arrow.col * stride }) : from;
    if (event.altKey || (stride > 1 && !arrow)) return;

    if (arrow) {
      if (event.shiftKey && canDraw) editor.press(from, editor.tool === "erase" ? "erase" : "wall");
      editor.drag(to);
    } else if (key === "enter" && studio.onPick) {
      studio.onPick(from);
    } else if (canDraw && (key === "enter" || key === "s" || key === "f")) {
      editor.press(from, key === "enter" ? undefined : key === "s" ? "start" : "goal");
    } else {
      return;
    }
    editor.release();
    event.preventDefault();
    goTo(to);
  });
}
