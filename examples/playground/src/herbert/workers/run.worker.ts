// Programs run here, so that not even the most wasteful one holds up the page.
import {
  createReplay,
  judge,
  trace,
  type Level,
  type Moment,
  type Replay,
  type Rules,
  type Trace,
} from '@kit/herbert-grid';
import { expose } from 'comlink';

export interface Run {
  readonly level: Level;
  readonly source: string;
  readonly rules: Rules;
}

export interface Preview extends Trace {
  /** A gray pad ended it, but under classic rules it would go on to win. */
  readonly winsUnderClassic: boolean;
  /** The start of the text at `span`. */
  readonly culprit: string;
}

export interface Still extends Moment {
  readonly isLast: boolean;
}

let kept: { readonly run: string; readonly replay: Replay; breakpoints: string } | undefined;

function replayOf(run: Run, breakpoints: readonly number[]): Replay {
  const key = JSON.stringify(run);
  if (kept?.run !== key) {
    const replay = createReplay(run.level, run.source, { rules: run.rules });
    kept = { run: key, replay, breakpoints: '' };
  }
  if (kept.breakpoints !== breakpoints.join()) {
    kept.breakpoints = breakpoints.join();
    kept.replay.setBreakpoints(breakpoints.map((start) => ({ start, end: start + 1 })));
  }
  return kept.replay;
}

const runner = {
  preview({ level, source, rules }: Run): Preview {
    const result = trace(level, source, { rules });
    const hitGray = result.outcome === 'gray' && result.total > 0;
    return {
      ...result,
      culprit: result.span ? source.slice(result.span.start, result.span.end).slice(0, 40) : '',
      winsUnderClassic: hitGray && judge(level, source, { rules: 'classic' }).solved,
    };
  },

  /** Goes to a step, and from there on by `count` more or to the next breakpoint. */
  move(run: Run, breakpoints: readonly number[], step: number, count: number): Still {
    const replay = replayOf(run, breakpoints);
    replay.seek(step);
    const moment = replay.forward(count);
    return { ...moment, isLast: moment.step === replay.verdict.steps };
  },
};

export type Runner = typeof runner;

expose(runner);
