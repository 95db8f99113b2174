// Programs run here, so that not even the most wasteful one holds up the page.
import {
  createReplay,
  explainVerdict,
  trace,
  type Explanation,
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
  readonly explanation: Explanation;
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
    return { ...result, explanation: explainVerdict(result, level, source, { rules }) };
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
