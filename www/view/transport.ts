import { live } from "lit/directives/live.js";
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Unit } from "../engine.ts";
import { after, END, type Run, START } from "../model/run.ts";
import type { Session } from "../model/session.ts";
import { button, choice, entered, icon } from "./controls.ts";
import { figure } from "./words.ts";

export const UNITS: Record<Unit, string> = { event: "Event", cell: "Cell", wave: "Wave" };

export function transportView(session: Session): TemplateResult {
  const { run, playing, setting, board } = session;
  const [cells] = run.stage.moment;
  const length = run.length;
  const scrub = (event: Event): void => {
    const value = Number(entered(event));
    session.seek(value === length ? END : after(value));
  };
  const setSpeed = (event: Event): void => {
    session.speed = 2 ** Number(entered(event));
    session.update();
  };
  // The top speed plays any board through in about a second.
  const fastest = Math.max(6, Math.ceil(Math.log2(board.rows * board.cols)));
  session.speed = Math.min(session.speed, 2 ** fastest);
  const total = length ?? board.rows * board.cols;
  const working = run.stage.seeking && !playing;
  const [label, act] = working
    ? ["Stop", () => session.command((stage) => stage.halt())]
    : [playing ? "Pause" : "Play", () => session.togglePlay()];
  return html`<div class="transport" role="group" aria-label="Playback" aria-busy=${working}>
    <span class="steps">
      ${button("Go to start", () => session.seek(START), { icon: "first" })}
      ${button("Step back", () => session.step(-1), { icon: "back" })}
      <button type="button" class="primary play" @click=${act}>${icon(playing || working ? "pause" : "play")}${label}</button>
      ${button("Step forward", () => session.step(1), { icon: "forward" })}
      ${button("Go to end", () => session.seek(END), { icon: "last" })}
    </span>
    <span class="scrubber">
      ${queueChart(run, total)}
      <input type="range" aria-label="Position" aria-valuetext="${figure(cells)} of ${figure(total)} cells taken out"
        max=${Math.max(total, 1)} .value=${live(String(run.finished ? Math.max(total, 1) : cells))} @input=${scrub}>
      ${working ? html`<progress aria-label="Searching" max=${Math.min(session.at[0], total) || 1} value=${cells}></progress>` : nothing}
    </span>
    <span class="pace">
      ${choice("Step", UNITS, setting.unit, (unit) => session.change({ unit }))}
      <label><span>Speed</span><input type="range" aria-label="Speed" min="-1" max=${fastest} .value=${String(Math.log2(session.speed))}
        aria-valuetext="${figure(session.speed)} steps a second" title="${figure(session.speed)} steps a second" @input=${setSpeed}></label>
    </span>
  </div>`;
}

/** The queue's length over the whole run, drawn along the scrubber. */
function queueChart({ panes }: Run, total: number): TemplateResult {
  const peak = Math.max(1, ...panes.flatMap(({ summary }) => summary?.lengths ?? []));
  const curves = panes.map(({ summary, index }) => {
    if (!summary) return nothing;
    const points = summary.lengths.map(
      (length, i) =>
        `${Math.min(100, (100 * i * summary.stride) / Math.max(total, 1)).toFixed(1)},${(20 - (19 * length) / peak).toFixed(1)}`,
    );
    return svg`<polyline class="series-${index}" points=${points.join(" ")} />`;
  });
  return html`<svg viewBox="0 0 100 20" preserveAspectRatio="none" role="img" aria-label="Queue length over time">${curves}</svg>
    <small aria-hidden="true">queue length</small>`;
}
