// Mouse, finger, pen and wheel on a board. One finger draws and two move the camera, so both share one
// set of pointer events instead of a zoom library's separate mouse and touch handlers.

import type { Cell } from "../engine.ts";
import { cellAt, clamp, needsZoom } from "../model/camera.ts";
import { sameCell } from "../model/editor.ts";
import type { BoardCanvas } from "./canvas.ts";

interface Spot {
  px: number;
  py: number;
}

export function listenToPointer(canvas: BoardCanvas): void {
  const { element, studio } = canvas;
  const { session, editor } = studio;
  const down = new Map<number, Spot>();
  let mode: "draw" | "pan" | "pick" | null = null;
  let wasOutside = false;

  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = element.getBoundingClientRect();
    // A slide show scales its slides with a transform.
    return { px: ((clientX - left) * canvas.size.width) / width, py: ((clientY - top) * canvas.size.height) / height };
  };
  const nearest = ({ px, py }: Spot): { cell: Cell; inside: boolean } => {
    const exact = cellAt(canvas.place, px, py);
    const cell = { row: clamp(exact.row, 0, session.board.rows - 1), col: clamp(exact.col, 0, session.board.cols - 1) };
    return { cell, inside: sameCell(cell, exact) };
  };
  /** Zoomed out, an endpoint's token is larger than its cell, and all of it can be picked up. */
  const tokenAt = ({ px, py }: Spot): "start" | "goal" | undefined => {
    const { x, y, cell: size } = canvas.place;
    const near = (cell: Cell | null): boolean =>
      cell !== null && Math.hypot(x + (cell.col + 0.5) * size - px, y + (cell.row + 0.5) * size - py) < 8;
    return size < 8 && editor.tool !== "pan"
      ? (["goal", "start"] as const).find((end) => near(session.board[end]))
      : undefined;
  };
  const move = (change: Parameters<typeof session.camera.move>[2]): void => {
    session.camera.move(session.board, canvas.size, change);
    session.update();
  };
  const point = (cell: Cell | null): void => {
    if (cell === session.pointed || sameCell(cell, session.pointed)) return;
    session.pointed = cell;
    session.update();
  };

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    studio.takeKeys();
    const spot = spotOf(event);
    down.set(event.pointerId, spot);
    const { cell, inside } = nearest(spot);
    const token = tokenAt(spot);
    wasOutside = false;
    if (down.size > 1) editor.cancel();
    if (down.size > 1 || event.button === 1 || editor.tool === "pan" || studio.readOnly || !(inside || token)) {
      mode = "pan";
    } else if (studio.onPick) {
      mode = "pick";
    } else {
      mode = "draw";
      // Button 2 is the right button, and 5 a pen's eraser.
      editor.press(cell, event.button === 2 || event.button === 5 ? "erase" : token);
    }
  });

  element.addEventListener("pointermove", (event) => {
    // The button came up where this page could not see it.
    if (down.has(event.pointerId) && event.buttons === 0) finish(event);
    const [spot, before] = [spotOf(event), down.get(event.pointerId)];
    const { cell, inside } = nearest(spot);
    if (event.pointerType !== "touch") point(inside ? cell : null);
    if (!before) {
      const tool = studio.readOnly || studio.onPick || !inside ? null : (tokenAt(spot) ?? editor.toolAt(cell));
      element.style.cursor = tool === "wall" || tool === "erase" ? "crosshair" : tool ? "grab" : "";
      return;
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, spot);
    const [dx, dy] = [spot.px - before.px, spot.py - before.py];
    if (mode === "pan" && other) {
      const apart = ({ px, py }: Spot): number => Math.max(1, Math.hypot(px - other.px, py - other.py));
      if (needsZoom(session.board)) move({ ...other, factor: apart(spot) / apart(before) });
      const [px, py] = [spot.px - other.px, spot.py - other.py];
      // What the zoom about the other finger did not account for is the sideways part of the move.
      const shrink = apart(spot) / apart(before);
      move({ dx: (px - (before.px - other.px) * shrink) / 2, dy: (py - (before.py - other.py) * shrink) / 2 });
    } else if (mode === "pan") {
      move({ dx, dy });
    } else if (mode === "draw") {
      // A stroke that leaves the board reaches its edge, and starts afresh where it comes back.
      if (inside || !wasOutside) editor.drag(cell, wasOutside);
      wasOutside = !inside;
    }
  });

  const finish = (event: PointerEvent): void => {
    if (!down.delete(event.pointerId)) return;
    const { cell, inside } = nearest(spotOf(event));
    if (mode === "pick" && event.type === "pointerup" && inside) studio.onPick?.(cell);
    editor.release();
    if (down.size === 0) mode = null;
  };
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    element.addEventListener(type, finish);
  element.addEventListener("pointerleave", () => point(null));
  // A click must not focus the canvas, or the arrow keys would stop stepping.
  for (const type of ["mousedown", "contextmenu"]) element.addEventListener(type, (event) => event.preventDefault());

  element.addEventListener(
    "wheel",
    (event) => {
      if (!needsZoom(session.board) || !(event.ctrlKey || studio.hasKeys)) return;
      event.preventDefault();
      const lines = event.deltaMode === 0 ? event.deltaY / (event.ctrlKey ? 25 : 100) : event.deltaY / 3;
      move({ ...spotOf(event), factor: 1.3 ** -clamp(lines, -4, 4) });
    },
    { passive: false },
  );
}
