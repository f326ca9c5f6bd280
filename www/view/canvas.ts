import { drawBoard } from "../draw/board.ts";
import { Pen } from "../draw/pen.ts";
import type { Placement, Size } from "../model/camera.ts";
import type { Pane } from "../model/run.ts";
import type { Studio } from "./studio.ts";
import { unitOf } from "./words.ts";

/** How long the rays of a whole cell take to grow, in milliseconds. */
const GROWTH = 220;
/** iOS refuses a canvas with more. */
const MAX_PIXELS = 16_777_216;

/** The canvas of one pane. It is as large as its box, never as large as the board. */
export class BoardCanvas {
  readonly element = document.createElement("canvas");
  readonly box = Object.assign(document.createElement("div"), { className: "board" });
  readonly studio: Studio;
  readonly index: number;
  size: Size = { width: 1, height: 1 };

  readonly #observer: ResizeObserver;
  #room: Size = this.size;
  #position = 0;
  #steppedAt = Number.NEGATIVE_INFINITY;

  constructor(studio: Studio, index: number) {
    this.studio = studio;
    this.index = index;
    this.element.tabIndex = 0;
    this.element.setAttribute("role", "application");
    this.#observer = new ResizeObserver(([box]) => {
      if (box?.contentRect.width && box.contentRect.height) this.#room = box.contentRect;
      studio.session.update();
    });
    this.box.append(this.element);
    this.#observer.observe(this.box);
  }

  get place(): Placement {
    return this.studio.session.camera.place(this.studio.session.board, this.size);
  }

  draw(pane: Pane): void {
    const { element, studio } = this;
    const { session } = studio;
    const { board, setting } = session;
    const scale = this.#fit();
    const context = element.getContext("2d");
    if (!context) return;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, this.size.width, this.size.height);

    const grows =
      pane.rules.rays && setting.unit === "cell" && (!session.playing || session.speed < 4) && !studio.stillness;
    if (pane.position > this.#position && grows) this.#steppedAt = performance.now();
    this.#position = pane.position;
    const grown = Math.min(1, (performance.now() - this.#steppedAt) / GROWTH);
    if (grown < 1) session.update();

    drawBoard(new Pen(context, this.place, studio.palette), {
      board,
      stage: session.run.stage,
      pane,
      overlay: studio.overlay,
      mirrors: unitOf(setting.count, pane.rules) === "mirror",
      grown,
      pointed: session.pointed,
      quiz: studio.quiz,
    });
    const label = `Board ${this.index + 1}, ${board.rows} rows by ${board.cols} columns. Arrow keys explore; Enter draws or answers.`;
    if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
  }

  free(): void {
    this.#observer.disconnect();
  }

  /** Gives the canvas a whole number of device pixels, since one that is stretched by a fraction blurs. */
  #fit(): number {
    const { element } = this;
    const room = this.#room;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (room.width * room.height)));
    const [width, height] = [Math.floor(room.width * scale) || 1, Math.floor(room.height * scale) || 1];
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    this.size = { width: width / scale, height: height / scale };
    Object.assign(element.style, { width: `${this.size.width}px`, height: `${this.size.height}px` });
    return scale;
  }
}
