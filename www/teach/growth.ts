import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { Board, type Counts, type Options, Search } from "../engine.ts";
import { inSlices } from "../model/slices.ts";
import { button, choice, type View } from "../view/controls.ts";
import type { Studio } from "../view/studio.ts";
import { figure, headline, ruleNames } from "../view/words.ts";

const SIDES = [2, 3, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 292, 12, 268];

interface Sample {
  side: number;
  counts: Counts;
}

/** Floods ever larger open boards from a corner, a little at each `next()`, until one reaches the queue limit. */
function* measure(options: Options, samples: Sample[]): Generator<void> {
  for (const side of SIDES) {
    const board = new Board(side, side);
    const search = new Search(board, options);
    try {
      while (!search.outcome) yield search.advance(200_000);
      if (search.outcome === "limit") return;
      samples.push({ side, counts: search.counts });
    } finally {
      search.free();
      board.free();
    }
  }
}

/** Measured work against board size, on log axes, for each pane's rules. */
export class Growth {
  readonly #studio: Studio;
  #measured = { key: "", series: [] as Sample[][], stop: new AbortController() };

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  button(): TemplateResult {
    const studio = this.#studio;
    return button("Growth", () => studio.toggle("growth"), { class: "quiet", expanded: studio.isOpen("growth") });
  }

  view(): View {
    const studio = this.#studio;
    if (!studio.isOpen("growth") || studio.onPick) return nothing;
    const { session, overlay } = studio;
    const { rules } = session.run;
    const series = this.#series();
    const work = (sample: Sample): number => Math.max(1, headline(sample.counts, overlay)[0]);
    const decades = Math.ceil(Math.log10(Math.max(64 ** 3, ...series.flat().map(work))));
    const x = (side: number): number => LEFT + ((RIGHT - LEFT) * (Math.log2(side) - 1)) / 5;
    const y = (count: number): number => BOTTOM - ((BOTTOM - TOP) * Math.log10(count)) / decades;
    const compact = new Intl.NumberFormat("en", { notation: "compact" });
    const caption = (samples: Sample[], i: number): TemplateResult => {
      const [own, before, last] = [rules[i], samples.at(-2), samples.at(-1)];
      const slope = before && last && Math.log(work(last) / work(before)) / Math.log(last.side / before.side);
      const facts =
        last && `${figure(work(last))} at n\u00a0=\u00a0${last.side}, slope\u00a0${slope?.toFixed(1) ?? "…"}`;
      return html`<li><svg viewBox="0 0 24 8" aria-hidden="true"><path class="series-${i}" d="M0 4h24" /></svg>
        <span><b>${own && ruleNames(own, rules[1 - i]).name}</b>: ${facts}</span></li>`;
    };
    return html`<section class="pane growth" aria-label="Growth">
      <div class="pane-head">
        ${choice("Growth of", { added: "Entries queued", looks: "Looks" }, overlay === "looks" ? "looks" : "added", (overlay) => session.change({ overlay }))}
        <span class="rest"></span>${button("Close the chart", () => studio.toggle("growth"), { icon: "close", class: "quiet tool" })}
      </div>
      <div class="chart"><svg viewBox="0 0 320 306" role="img" aria-label="Work against the side of an open board, on log axes">
        ${Array.from({ length: decades + 1 }, (_, d) => svg`<path class="rule" d="M${LEFT} ${y(10 ** d)}H${RIGHT}" /><text x=${LEFT - 6} y=${y(10 ** d) + 4} text-anchor="end">${compact.format(10 ** d)}</text>`)}
        ${[2, 4, 8, 16, 32, 64].map((side) => svg`<text x=${x(side)} y=${BOTTOM + 17} text-anchor="middle">${side}</text>`)}
        <text x=${(LEFT + RIGHT) / 2} y=${BOTTOM + 34} text-anchor="middle">n, on an open n×n board</text>
        ${[2, 3].map((power) => svg`<path class="guide-line" d="M${x(2)} ${y(2 ** power)}L${x(64)} ${y(64 ** power)}" /><text class="power" x=${RIGHT + 6} y=${y(64 ** power) + 5}>n${"²³"[power - 2]}</text>`)}
        ${series.map((samples, i) => svg`<polyline class="series-${i}" points=${samples.map((sample) => `${x(sample.side)},${y(work(sample))}`).join(" ")} />`)}
      </svg></div>
      <ul>${series.map(caption)}</ul>
    </section>`;
  }

  /** What has been measured so far under the panes' rules. New rules start a new measurement. */
  #series(): Sample[][] {
    const { session } = this.#studio;
    const { panes } = session.setting;
    const key = JSON.stringify(panes);
    if (key !== this.#measured.key) {
      this.#measured.stop.abort();
      const stop = new AbortController();
      const series = panes.map((options) => {
        const samples: Sample[] = [];
        const steps = measure(options, samples);
        inSlices(
          () => !steps.next().done,
          stop.signal,
          () => session.update(),
        ).finally(() => {
          steps.return(undefined);
          session.update();
        });
        return samples;
      });
      this.#measured = { key, series, stop };
    }
    return this.#measured.series;
  }
}
