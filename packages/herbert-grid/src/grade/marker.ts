import {
  formatProgram,
  parseProgram,
  type Diagnostic,
  type ParseResult,
  type Program,
} from '@kit/h-lang';
import { reasonOf } from '../judge/explain.js';
import { runToEnd, type Outcome, type Verdict } from '../judge/judge.js';
import { DEFAULT_MAX_NUMBER, prepare, type JudgeOptions } from '../judge/rules.js';
import type { Level } from '../level/level.js';
import { LINE_END } from '../level/lines.js';
import { createMessage, type HerbertMessage } from '../messages/messages.js';
import { isRunaway } from './runaway.js';

/** What one student got on one level. */
export interface Mark {
  /** The judge's outcome. Or `invalid`: the file could not be run. Or `missing`: there is none. */
  readonly outcome: Outcome | 'invalid' | 'missing';
  /** Null if the program did not run. */
  readonly bytes: number | null;
  /** Null if the level has no byte limit. */
  readonly score: number | null;
  /** Why, in English. `formatMessage(mark)` formats it from `key` and `values`. */
  readonly reason: string;
  readonly key: HerbertMessage['key'];
  readonly values: HerbertMessage['values'];
}

/** A first run gets this small a `maxSilentCalls`, which nearly every sound program keeps within. */
const TRIAL_SILENT_CALLS = 10_000;
/** Only programs up to this long are remembered, since long ones are seldom alike. */
const MAX_REMEMBERED = 200;

function firstError({ source, diagnostics }: ParseResult): HerbertMessage {
  // h-lang gives every diagnostic a key and values.
  const errors = diagnostics.filter(
    ({ severity }) => severity === 'error',
  ) as Required<Diagnostic>[];
  const [{ span, key, values }] = errors;
  const linesUpTo = source.slice(0, span.start).split(LINE_END);
  const column = (linesUpTo.at(-1)?.length ?? 0) + 1;
  return createMessage('invalid-program', { line: linesUpTo.length, column, key, values });
}

/** Marks the submissions for one level, with the outcome and score that `judge` would give. */
export class Marker {
  readonly #level: Level;
  readonly #options: JudgeOptions;
  /** By the program's bare text: in a class, many hand in the same. */
  readonly #marks = new Map<string, Mark>();

  constructor(level: Level, options: JudgeOptions) {
    this.#level = level;
    this.#options = options;
  }

  mark(input: string | Uint8Array): Mark {
    const { rules, counting } = this.#options;
    const parsed = parseProgram(input, { dialect: rules === 'hoj' ? 'hoj' : undefined, counting });
    if (!parsed.program) return this.reject('invalid', firstError(parsed));
    const text = formatProgram(parsed.tree);
    const mark = this.#marks.get(text) ?? this.#markProgram(parsed.program);
    if (text.length <= MAX_REMEMBERED) this.#marks.set(text, mark);
    return mark;
  }

  /** The mark for a program that could not be run. */
  reject(outcome: 'invalid' | 'missing', { key, values, message }: HerbertMessage): Mark {
    const score = this.#level.byteLimit === null ? null : 0;
    return { outcome, bytes: null, score, reason: message, key, values };
  }

  #markProgram(program: Program): Mark {
    const verdict = this.#judge(program);
    const { outcome, bytes, score } = verdict;
    const { key, values, message } = reasonOf(verdict, program, this.#options);
    return { outcome, bytes, score, reason: message, key, values };
  }

  #judge(program: Program): Verdict {
    const options = this.#options;
    // Under hoj rules calls count as steps, so the step limit ends a runaway program soon enough.
    if (options.rules !== 'hoj') {
      const maxSilentCalls = Math.min(TRIAL_SILENT_CALLS, options.maxSilentCalls ?? Infinity);
      const trial = runToEnd(this.#level, prepare(program, { ...options, maxSilentCalls }));
      const { maxNumber = DEFAULT_MAX_NUMBER } = options;
      const isSettled =
        trial.verdict.outcome !== 'exhausted' ||
        isRunaway(program.tree, trial.machine.stack(), maxNumber);
      if (isSettled) return trial.verdict;
    }
    return runToEnd(this.#level, prepare(program, options)).verdict;
  }
}
