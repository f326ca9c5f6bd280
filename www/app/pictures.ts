// PNG and GIF export. The page loads this module, and the encoder with it, only when asked.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { drawBoard } from "../draw/board.ts";
import { FONT } from "../draw/palette.ts";
import { Pen } from "../draw/pen.ts";
import { Camera, clamp } from "../model/camera.ts";
import { after, END, queueLength, Run } from "../model/run.ts";
import { breathe, inSlices } from "../model/slices.ts";
import { narrate } from "../view/narrate.ts";
import type { Studio } from "../view/studio.ts";
import { cellName, figure, headline, ruleNames, unitOf } from "../view/words.ts";

/** A longer run skips steps evenly. */
const MOST_FRAMES = 120;
const MARGIN = 16;

/** The frame on show, at twice the size of a GIF's. */
export async function still(studio: Studio): Promise<Blob> {
  const { canvas } = compose(studio, studio.session.run, studio.session.camera, 2);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("it is too large")))),
  );
}

/** The run between two counts of cells taken out, or null if `signal` stops it. */
export async function film(
  studio: Studio,
  range: { from: number; to: number | null },
  signal: AbortSignal,
  report: (progress: number) => void,
): Promise<BlobPart | null> {
  const { board, setting } = studio.session;
  const run = new Run(board, setting.panes, after(range.from));
  const settle = (): Promise<void> =>
    inSlices(
      () => run.work(5, setting.unit),
      signal,
      () => {},
    );
  try {
    await settle();
    const length = run.length ?? 0;
    const to = Math.min(range.to ?? length, length);
    if (to < range.from && !signal.aborted) throw new Error("the last cell must not come before the first");
    // Steps of the size on show, as long as they fit; beyond that, equal strides of cells.
    const events = Math.max(
      ...run.panes.map(
        ({ summary }) =>
          (summary?.counts.dequeued ?? 0) + (setting.unit === "event" ? 2 * (summary?.counts.looks ?? 0) : 0),
      ),
    );
    const isShort = (events * (to - range.from)) / Math.max(length, 1) <= MOST_FRAMES;
    const stride = Math.ceil((to - range.from) / MOST_FRAMES) || 1;
    const gif = GIFEncoder();
    for (let cells = range.from; !signal.aborted; cells = run.stage.moment[0]) {
      const isLast = run.finished || (cells >= to && to < length);
      const context = compose(studio, run, new Camera(), 1);
      const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      const palette = quantize(data, 128);
      gif.writeFrame(applyPalette(data, palette), width, height, {
        palette,
        delay: isLast ? 3000 : isShort ? 600 : 100,
      });
      if (isLast) break;
      report((cells - range.from) / Math.max(to - range.from, 1));
      if (isShort) run.stage.step(setting.unit, 1);
      else run.stage.seek(to === length && cells + stride >= to ? END : after(Math.min(cells + stride, to)));
      await Promise.all([settle(), breathe()]);
    }
    gif.finish();
    return signal.aborted ? null : gif.bytes();
  } finally {
    run.free();
  }
}

/** Each pane's name, count, board, queue and sentence, side by side. */
function compose(
  { session, palette, overlay }: Studio,
  run: Run,
  camera: Camera,
  scale: number,
): CanvasRenderingContext2D {
  const { board, setting } = session;
  const width = run.panes.length > 1 ? 420 : 620;
  const size = { width, height: Math.round(clamp((width * board.rows) / board.cols, 120, 440)) };
  const canvas = document.createElement("canvas");
  canvas.width = ((width + MARGIN) * run.panes.length + MARGIN) * scale;
  canvas.height = (size.height + 140) * scale;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw it");
  context.fillStyle = palette.card;
  context.fillRect(0, 0, canvas.width, canvas.height);

  for (const pane of run.panes) {
    const write = (text: string, y: number, font: string, align: "left" | "right" = "left", room = width - 8): void => {
      Object.assign(context, {
        font: `${font} ${FONT}`,
        fillStyle: palette.ink,
        textAlign: align,
        textBaseline: "middle",
      });
      context.fillText(text, align === "left" ? 4 : width - 4, y, room);
    };
    context.setTransform(scale, 0, 0, scale, (MARGIN + pane.index * (width + MARGIN)) * scale, 44 * scale);
    const [count, label] = headline(pane.counts, overlay);
    write(ruleNames(pane.rules, run.rules[1 - pane.index]).name, -18, "700 18px", "left", width * 0.58);
    write(`${figure(count)} ${label}`, -18, "700 18px", "right", width * 0.38);
    const front = run.stage.queue(pane.index, 0, 7).map((entry) => cellName(entry.cell));
    write(
      `Queue: ${front.join(" ") || "empty"}${queueLength(pane) > front.length ? " …" : ""}`,
      size.height + 14,
      "600 14px",
    );
    context.font = `14px ${FONT}`;
    const lines = [""];
    for (const word of narrate(pane, board, setting).split(" ")) {
      if (context.measureText(lines.at(-1) + word).width > width - 8) lines.push("");
      lines[lines.length - 1] += `${word} `;
    }
    for (const [i, line] of lines.entries()) write(line, size.height + 40 + 19 * i, "14px");

    context.save();
    context.beginPath();
    context.rect(0, 0, width, size.height);
    context.clip();
    const mirrors = unitOf(setting.count, pane.rules) === "mirror";
    drawBoard(new Pen(context, camera.place(board, size), palette), {
      board,
      stage: run.stage,
      pane,
      overlay,
      mirrors,
      grown: 1,
    });
    context.restore();
  }
  return context;
}
