import { checkInteger, checkObject } from '../checks.js';
import { BullsError, quote } from '../error.js';
import { createRules, mayRepeat, type Rules, type RulesOptions } from './rules.js';
import { fold } from './symbols.js';

/** The answer to a guess. */
export interface Reply {
  /** Right symbols in the right place. */
  readonly bulls: number;
  /** Right symbols in a wrong place. */
  readonly cows: number;
}

const MAX_TEXT = 100;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

/**
 * Reads a reply as people write it: `1b2c`, `1A2B`, `1 2`, `1/2`, `bcc`, `1 bull 2 cows`,
 * `1 black 2 white`, `none` or `win`. One that no guess can get is refused with the reason.
 */
export function parseReply(text: string, rules?: RulesOptions): Reply {
  return readReply(text, createRules(rules));
}

/** Writes a reply as `1b2c`. */
export function formatReply(reply: Reply): string {
  const { bulls, cows } = checkCounts(reply);
  return `${bulls}b${cows}c`;
}

export function readReply(value: unknown, rules: Rules): Reply {
  const { length, symbols } = rules;
  const reply = typeof value === 'string' ? readText(value, length) : checkCounts(value);
  const found = reply.bulls + reply.cows;
  const refuse = (reason: string): BullsError =>
    new BullsError('impossible-reply', `The reply ${formatReply(reply)} is impossible: ${reason}.`);
  if (found > length) throw refuse(`a code has only ${length} symbols`);
  if (reply.bulls === length - 1 && reply.cows === 1) {
    throw refuse('the cow has no other place to go');
  }
  const fewest = mayRepeat(rules) ? 0 : 2 * length - symbols.length;
  if (found < fewest) throw refuse(`any two codes share at least ${fewest} of their symbols`);
  return reply;
}

function checkCounts(value: unknown): Reply {
  const { bulls, cows } = checkObject('A reply', value, 'invalid-reply');
  return {
    bulls: checkInteger('bulls', bulls, 0, 99, 'invalid-reply'),
    cows: checkInteger('cows', cows, 0, 99, 'invalid-reply'),
  };
}

function readText(original: string, length: number): Reply {
  const refuse = (mend = 'Write bulls, then cows: 1b2c, 1A2B or 1 2'): BullsError =>
    new BullsError('invalid-reply', `The reply ${quote(original)} is unclear. ${mend}.`);
  if (original.length > MAX_TEXT) throw refuse();
  const text = fold(original)
    .trim()
    .replace(/[a-z]+/g, (word) =>
      NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word)}` : word,
    );
  if (/^(0|-|none|nothing)$/.test(text)) return { bulls: 0, cows: 0 };
  if (/^(win|won|correct)$/.test(text)) return { bulls: length, cows: 0 };
  const pair = /^(\d)\s*[,/:;.+-]?\s*(\d)$/.exec(text);
  if (pair) return { bulls: Number(pair[1]), cows: Number(pair[2]) };

  // In 1A2B the B counts cows; everywhere else it counts bulls, or black pegs.
  const bull = /(^|[\db\s])a(?!nd|ck)/.test(text) ? /^a$/ : /^(b|bulls?|blacks?)$/;
  const cow = bull.test('a') ? /^b$/ : /^([cw]|cows?|whites?)$/;
  const arePegs = /^[abcw][abcw\s]*$/.test(text);
  const terms = arePegs
    ? Array.from(text.replace(/\s/g, ''), (peg) => `1${peg}`)
    : text
        .replace(/\bno\b/g, '0')
        .replace(/\band\b|[,;/&.]/g, ' ')
        .trim()
        .split(/(?<=[a-z])\s*(?=\d)/);
  const counts: { bulls?: number; cows?: number } = {};
  for (const term of terms) {
    const [, count = '', unit = ''] = /^(\d)\s*([a-z]+)$/.exec(term) ?? [];
    if (!bull.test(unit) && !cow.test(unit)) throw refuse();
    const kind = bull.test(unit) ? 'bulls' : 'cows';
    if (kind in counts && !arePegs) throw refuse();
    counts[kind] = (counts[kind] ?? 0) + Number(count);
  }
  const reply = { bulls: 0, cows: 0, ...counts };
  if (/^[1-9]\s*b$/.test(text)) {
    throw refuse(`Write ${reply.bulls}b0c for bulls, or 0A${reply.bulls}B for cows`);
  }
  return reply;
}
