import type { Program } from '@kit/h-lang';
import type { Level, Position } from '../level/level.js';
import { createMessage, type HerbertMessage, type ValuesOf } from '../messages/messages.js';
import { rowAndColumn } from '../messages/phrases.js';
import { assertArgument } from '../validate.js';
import { trace, type Verdict } from './judge.js';
import { findUnreachablePads } from './reach.js';
import { DEFAULT_MAX_NUMBER, prepare, type JudgeOptions } from './rules.js';

const PADS_LISTED = 3;
const STATEMENT_SHOWN = 40;
/** What h-lang takes a `maxNumber` of `Infinity` for. */
const LARGEST_MAX_NUMBER = 2 ** 31 - 1;

/** A verdict in words. Each part has its English in `message`, and `formatMessage` gives it in another language. */
export interface Explanation {
  /** A few words, such as "Hits a gray pad". */
  readonly headline: HerbertMessage;
  /** A sentence on how the run ended. */
  readonly reason: HerbertMessage;
  /** The bytes, the pads and the score. */
  readonly figures: HerbertMessage;
  /** For a failed run: the last gray pad, and the white pads that are left. */
  readonly details: readonly HerbertMessage[];
  /** For a failed run: whether the level or the rules are to blame, and what to try. */
  readonly advice: readonly HerbertMessage[];
}

function firstPads(pads: readonly Position[]): ValuesOf<'pads-left'> {
  const more = Math.max(0, pads.length - PADS_LISTED);
  return { pads: pads.slice(0, PADS_LISTED).map(rowAndColumn), more };
}

function headlineOf(verdict: Verdict, { rules, maxNumber }: JudgeOptions): HerbertMessage {
  const { bytes, withinLimit, pressed, total } = verdict;
  switch (verdict.outcome) {
    case 'solved':
      return createMessage('headline-solved', { bytes, withinLimit });
    case 'gray':
      return createMessage('headline-gray', {});
    case 'finished':
    case 'step-limit':
      return createMessage('headline-pads', { pressed, total });
    case 'overflow':
      return createMessage('headline-overflow', {
        maxNumber: Math.min(maxNumber ?? DEFAULT_MAX_NUMBER, LARGEST_MAX_NUMBER),
      });
    case 'exhausted':
      return createMessage(rules === 'hoj' ? 'headline-hoj-exhausted' : 'headline-exhausted', {});
  }
}

export function reasonOf(
  verdict: Verdict,
  { source }: Program,
  options: JudgeOptions,
): HerbertMessage {
  const { outcome, steps, robot, span } = verdict;
  switch (outcome) {
    case 'solved':
    case 'finished':
      return createMessage(outcome, { steps });
    case 'gray':
      return createMessage(outcome, { steps, ...rowAndColumn(robot) });
    case 'step-limit':
      return createMessage(outcome, { steps, countsCalls: options.rules === 'hoj' });
    case 'overflow':
    case 'exhausted': {
      // White space is all that a valid statement could hold to upset a terminal.
      const written = span ? source.slice(span.start, span.end).replace(/\s/g, '') : '';
      const key = options.rules === 'hoj' ? (`hoj-${outcome}` as const) : outcome;
      return createMessage(key, { steps, statement: written.slice(0, STATEMENT_SHOWN) });
    }
  }
}

function detailsOf({ outcome, grayPad, padsLeft }: Verdict): HerbertMessage[] {
  if (outcome === 'solved' || outcome === 'gray') return [];
  const details = [];
  if (grayPad)
    details.push(createMessage('last-gray-pad', { ...rowAndColumn(grayPad), step: grayPad.step }));
  if (padsLeft.length > 0) details.push(createMessage('pads-left', firstPads(padsLeft)));
  return details;
}

function adviceOn(
  { outcome }: Verdict,
  level: Level,
  program: Program,
  options: JudgeOptions,
): HerbertMessage[] {
  if (outcome === 'solved') return [];
  const cutOff = findUnreachablePads(level, { rules: 'classic' });
  if (cutOff.length > 0) return [createMessage('unwinnable', firstPads(cutOff))];
  const advice = [];
  if (findUnreachablePads(level, options).length > 0)
    advice.push(createMessage('unwinnable-if-strict', {}));
  if (outcome === 'gray') {
    const { solved, steps } = trace(level, program, { ...options, rules: 'classic' });
    if (solved) advice.push(createMessage('wins-if-classic', { steps }));
  }
  if (outcome === 'exhausted' && options.rules !== 'hoj')
    advice.push(createMessage('end-the-recursion', {}));
  return advice;
}

/**
 * Puts a verdict into words. After it come the arguments that `judge` or `trace` was given. A run that
 * ended on a gray pad is run once more, to see whether classic rules would let it win.
 */
export function explainVerdict(
  verdict: Verdict,
  level: Level,
  input: Program | string | Uint8Array,
  options: JudgeOptions = {},
): Explanation {
  assertArgument('outcome' in Object(verdict), 'verdict must be what judge or trace returned.');
  const { program } = prepare(input, options);
  const { bytes, byteLimit, pressed, total, grayHits, score } = verdict;
  return {
    headline: headlineOf(verdict, options),
    reason: reasonOf(verdict, program, options),
    figures: createMessage('figures', { bytes, byteLimit, pressed, total, grayHits, score }),
    details: detailsOf(verdict),
    advice: adviceOn(verdict, level, program, options),
  };
}
