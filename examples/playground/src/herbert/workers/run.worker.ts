// Programs run here, so that not even the most wasteful one holds up the page.
import { hojLimits, parseProgram, traceRewriting, type Rewriting } from '@kit/h-lang';
import { createReplay, explainVerdict, trace } from '@kit/herbert-grid';
import type { Explanation, Level, Moment, Replay, Rules, Trace } from '@kit/herbert-grid';
import { expose } from 'comlink';
import { dialectOf, RULES } from '../wording.js';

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
  /** Whether the run has gone on from its last command, to a call or to the program's end. */
  readonly isPastCommand: boolean;
  /** What is left to run. */
  readonly pending: string;
}

export type CallStep = 'stepInto' | 'stepOver' | 'stepOut';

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

function stillOf(replay: Replay, { source }: Run): Still {
  const { moment, verdict } = replay;
  const { span, command } = moment;
  return {
    ...moment,
    isLast: moment.step === verdict.steps,
    isPastCommand: !span || source.slice(span.start, span.end).toLowerCase() !== command,
    pending: replay.pending(),
  };
}

const runner = {
  preview({ level, source, rules }: Run): Preview {
    const result = trace(level, source, { rules });
    return { ...result, explanation: explainVerdict(result, level, source, { rules }) };
  },

  /** Goes on from a step, or with null from a pause, by `count` steps or to the next breakpoint. */
  move(run: Run, breakpoints: readonly number[], from: number | null, count: number): Still {
    const replay = replayOf(run, breakpoints);
    const { steps, outcome } = replay.verdict;
    if (from !== null) replay.seek(from);
    const first = replay.moment.step;
    // Calls after the last command may have breakpoints too.
    const extra = outcome === 'finished' && first + count === steps ? 1 : 0;
    const { call, step } = count > 0 ? replay.stepToBreakpoint(count + extra) : replay.moment;
    if (call) return stillOf(replay, run);
    const { span, atBreakpoint } = replay.seek(step);
    // The command after a call reports that call's breakpoint, at which the run has stopped already.
    const isRepeat = from === null && step <= first + 1 && !breakpoints.includes(span?.start ?? -1);
    return {
      ...stillOf(replay, run),
      isPastCommand: false,
      atBreakpoint: atBreakpoint && !isRepeat,
    };
  },

  /** With a `from` of null, the step starts at the pause that the last one ended in. */
  stepCall(run: Run, breakpoints: readonly number[], from: number | null, kind: CallStep): Still {
    const replay = replayOf(run, breakpoints);
    if (from !== null) replay.seek(from);
    replay[kind]();
    return stillOf(replay, run);
  },

  rewrite({ source, rules }: Run, maxLines: number): Rewriting {
    const limits = rules === 'hoj' ? hojLimits : undefined;
    return traceRewriting(source, { dialect: dialectOf(rules), limits, maxLines, maxWidth: 60 });
  },

  rulesWon(level: Level, source: string): Rules[] {
    return RULES.filter((rules) => {
      const { program } = parseProgram(source, { dialect: dialectOf(rules) });
      return program !== null && trace(level, program, { rules }).solved;
    });
  },
};

export type Runner = typeof runner;

expose(runner);
