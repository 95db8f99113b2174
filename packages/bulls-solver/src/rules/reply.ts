import { checkInteger, checkKeys, checkObject, wrongType } from '../checks.js';
import { quote, refusal } from '../error.js';
import { checkNotation, wordsOf, type Notation, type NotationName } from './notation.js';
import { readMarks, readReplyText } from './reply-text.js';
import { createRules, mayRepeat, type Rules, type RulesOptions } from './rules.js';

/** The answer to a guess. */
export interface Reply {
  /** Right symbols in the right place. */
  readonly bulls: number;
  /** Right symbols in a wrong place. */
  readonly cows: number;
  /** Only with `feedback: 'places'`: for each place, `g` if right, `y` if elsewhere, `-` if absent. */
  readonly places?: string;
}

/** How a reply is read or written. */
export interface ReplyOptions {
  /** The game's notation, which settles a bare `2B` or `-`. Without it, replies are written as `1b2c`. */
  readonly notation?: Notation;
}

/**
 * Reads a reply as people write it: `1b2c`, `1A2B`, `1 2`, `bcc`, `+--`, `1 bull 2 cows`, `none` or
 * `win`, among others; or marks such as `gy--g`, `GYBBG` and `21002`. One that no guess can get is refused with the reason.
 */
export function parseReply(text: string, rules?: RulesOptions, options: ReplyOptions = {}): Reply {
  return readReply(text, createRules(rules), notationOf(options));
}

/** Writes a reply as `1b2c`, or in a notation. One that marks each place is written as `gy--g`. */
export function formatReply(reply: Reply, options: ReplyOptions = {}): string {
  const counts = checkCounts(reply);
  const notation = notationOf(options);
  return reply.places ?? writeReply(counts, notation);
}

export function replyOfMarks(marks: readonly string[]): Reply {
  const count = (wanted: string): number => marks.filter((mark) => mark === wanted).length;
  return { bulls: count('g'), cows: count('y'), places: marks.join('') };
}

/** The notation that a reply shows, if only one has its form: `ab` for `1A2B`, but none for `1 2`. */
export function detectNotation(text: string): NotationName | undefined {
  return typeof text === 'string' ? readReplyText(text, 0)?.notation : undefined;
}

function notationOf(options: ReplyOptions): Notation | undefined {
  checkKeys('options', options, ['notation']);
  return options.notation === undefined ? undefined : checkNotation(options.notation);
}

function writeReply({ bulls, cows }: Reply, notation: Notation = 'bc'): string {
  const words = wordsOf(notation);
  const [bull, cow] = [words.bull, words.cow].map((spellings) => [spellings].flat()[0]);
  const areBoth = (pattern: RegExp): boolean => pattern.test(bull) && pattern.test(cow);
  const areSigns = areBoth(/^\P{L}+$/u);
  if (areSigns) return bull.repeat(bulls) + cow.repeat(cows) || '0';
  if (areBoth(/^.$/u)) return `${bulls}${bull}${cows}${cow}`;
  const gap = notation === 'eat-bite' ? '' : ' ';
  return `${bulls}${gap}${bull} ${cows}${gap}${cow}`;
}

export function readReply(value: unknown, rules: Rules, notation?: Notation): Reply {
  if (rules.feedback === 'places') return readPlaces(value, rules);
  if (typeof value !== 'string') return checkPossible(checkCounts(value), rules);
  const reading = readReplyText(value, rules.length, notation);
  const given = quote(value);
  if (!reading) {
    const example = writeReply({ bulls: 1, cows: 2 }, notation);
    throw refusal('invalid-reply', 'reply-unclear', { given, example });
  }
  // Checked first, so that nobody is told to rewrite a reply that cannot happen.
  const reply = checkPossible({ bulls: reading.bulls, cows: reading.cows }, rules);
  if (!reading.isAmbiguous) return reply;
  const count = reply.bulls;
  throw refusal('invalid-reply', 'reply-ambiguous', { given, count });
}

function readPlaces(value: unknown, rules: Rules): Reply {
  const { length } = rules;
  const code = 'invalid-reply';
  const text = typeof value === 'string' ? value : checkObject('reply', value, code).places;
  if (typeof text !== 'string') throw wrongType('reply.places', 'text such as "gy--"', text, code);
  const marks = readMarks(text, length);
  if (!marks) throw refusal(code, 'reply-needs-marks', { given: quote(text), length });
  return checkPossible(replyOfMarks(marks), rules);
}

/** Refuses marks that no secret could give to this guess, because of a symbol that it repeats. */
export function checkMarksFit({ places }: Reply, guess: readonly number[], rules: Rules): void {
  if (places === undefined) return;
  for (const repeated of guess) {
    const own = guess.map((symbol, place) => (symbol === repeated ? places[place] : '')).join('');
    const room = guess.filter((symbol, place) => symbol !== repeated && places[place] !== 'g');
    const values = { places, symbol: rules.symbols[repeated] };
    if (/-.*y/.test(own)) {
      throw refusal('impossible-reply', 'reply-marks-out-of-order', values);
    }
    if (own.replace(/[^y]/g, '').length > room.length) {
      throw refusal('impossible-reply', 'reply-no-other-place', values);
    }
  }
}

function checkPossible(reply: Reply, rules: Rules): Reply {
  const { length, symbols } = rules;
  const repeats = mayRepeat(rules);
  const found = reply.bulls + reply.cows;
  const fewest = repeats ? 0 : 2 * length - symbols.length;
  if (found > length) throw refusal('impossible-reply', 'reply-too-many', { ...reply, length });
  if (reply.bulls === length - 1 && reply.cows === 1) {
    throw refusal('impossible-reply', 'reply-lone-cow', { ...reply, repeats });
  }
  if (found < fewest) throw refusal('impossible-reply', 'reply-too-few', { ...reply, fewest });
  return reply;
}

function checkCounts(value: unknown): Reply {
  const { bulls, cows } = checkObject('reply', value, 'invalid-reply');
  return {
    bulls: checkInteger('bulls', bulls, 0, 99, 'invalid-reply'),
    cows: checkInteger('cows', cows, 0, 99, 'invalid-reply'),
  };
}
