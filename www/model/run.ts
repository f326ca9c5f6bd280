import {
  type Board,
  type Moment,
  type Options,
  type PaneFrame,
  type Rules,
  resolveRules,
  Stage,
  type Summary,
  type Unit,
} from "../engine.ts";

const LAST = 2 ** 32 - 1;

/** Just after this many different cells, and then this many repeated entries, have been taken out and dealt with. */
export const after = (cells: number, repeats = 0): Moment => [cells, repeats, LAST, 0, 0];
export const START = after(0);
export const END: Moment = [LAST, LAST, LAST, 0, 0];

/** What one pane shows now. Paths hold rows and columns in turn. */
export interface Pane extends PaneFrame {
  index: number;
  rules: Rules;
  summary: Summary | null;
  path: Int32Array | undefined;
  truth: Int32Array | undefined;
}

/** The searches of one board under fixed rules, and the latest copy of what they show. */
export class Run {
  readonly stage: Stage;
  readonly rules: Rules[];
  panes: Pane[] = [];

  constructor(board: Board, options: readonly Options[], at: Moment) {
    this.rules = options.map(resolveRules);
    this.stage = new Stage(board, options, at);
  }

  /** Works for about this long, then refreshes `panes`. Returns whether work is left. */
  work(milliseconds: number, unit: Unit): boolean {
    const { stage } = this;
    const busy = stage.work(milliseconds);
    this.panes = this.rules.map((rules, index) => {
      const frame = stage.frame(index, unit);
      const known = this.panes[index];
      return {
        ...frame,
        index,
        rules,
        summary: known?.summary ?? stage.summary(index),
        truth: known?.truth ?? stage.truth(index),
        path: frame.outcome === "found" ? (known?.path ?? stage.path(index)) : undefined,
      };
    });
    return busy;
  }

  get finished(): boolean {
    return this.panes.every((pane) => pane.outcome);
  }

  /** How many different cells the longest run takes out; undefined until that is known. */
  get length(): number | undefined {
    const lengths = this.panes.flatMap((pane) => pane.summary?.cells ?? []);
    return lengths.length === this.panes.length ? Math.max(...lengths) : undefined;
  }

  free(): void {
    this.stage.free();
  }
}

export function queueLength({ counts }: Pane): number {
  return counts.enqueued - counts.dequeued;
}

/** The true number of moves: null for no path, undefined until known. */
export function shortest({ truth }: Pane): number | null | undefined {
  return truth && (truth.length > 0 ? truth.length / 2 - 1 : null);
}

/** Whether the pane's rules end with an answer that is not the true one. */
export function isWrong(pane: Pane): boolean {
  const { summary, truth } = pane;
  return Boolean(summary && truth && summary.outcome !== "limit" && summary.distance !== shortest(pane));
}
