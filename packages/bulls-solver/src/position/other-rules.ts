// When no secret fits, the replies may all be true under rules that the two sides did not agree on.
import { message, type BullsMessage, type MessageKey } from '../messages/english.js';
import { readCode, writeCode } from '../rules/code.js';
import { replyOfMarks } from '../rules/reply.js';
import type { Rules } from '../rules/rules.js';
import { markPlaces } from '../rules/score.js';
import { findRepeat } from '../rules/symbols.js';
import { checkPosition, type Position } from './position.js';

type Code = readonly number[];
type Marker = (secret: Code, guess: Code) => string[];

/** The replies to work out in all: about half a second's worth. */
const MAX_WORK = 3_000_000;

/** As in games that mark each place of the guess whose symbol is anywhere in the secret. */
const markEachCopy: Marker = (secret, guess) =>
  markPlaces(secret, guess).map((mark, place) =>
    mark === '-' && secret.includes(guess[place]) ? 'y' : mark,
  );

/**
 * For a position that no secret fits: each change to the rules under which one would, with such a
 * secret. Every entry has been checked; under very large rules some may be missed.
 */
export function findOtherRules(position: Position): BullsMessage[] {
  const { rules, history } = checkPosition(position);
  const turns = history.map(({ guess, reply }) => ({ guess: readCode(guess, rules), reply }));
  let work = 0;
  const fits = (secret: Code, mark: Marker): boolean =>
    turns.every(({ guess, reply }) => {
      work++;
      // Counting the bulls is quick, and rules most secrets out.
      if (guess.filter((symbol, place) => symbol === secret[place]).length !== reply.bulls)
        return false;
      const { cows, places } = replyOfMarks(mark(secret, guess));
      return cows === reply.cows && places === (reply.places ?? places);
    });

  const found = new Map<MessageKey & `fits-${string}`, string>();
  for (const code of possibleSecrets(rules)) {
    if (++work > MAX_WORK) break;
    const breaksRepeats = !rules.repeats && findRepeat(code) !== undefined;
    const breaksZero = rules.leadingZero !== 'allowed' && code[0] === 0;
    if (breaksRepeats && breaksZero) continue;
    const isAllowed = !breaksRepeats && !breaksZero;
    if (isAllowed && fits(code, markPlaces)) return [];
    const broken = breaksRepeats ? 'fits-with-repeats' : 'fits-with-leading-zero';
    const key = isAllowed ? 'fits-place-by-place' : broken;
    if (!found.has(key) && fits(code, isAllowed ? markEachCopy : markPlaces)) {
      found.set(key, writeCode(code, rules));
    }
  }
  return Array.from(found, ([key, secret]) => message(key, { secret }));
}

/** The listed secrets, or else every row of symbols, in one array that each step changes. */
function* possibleSecrets(rules: Rules): Generator<Code> {
  if (rules.secrets) {
    for (const secret of rules.secrets) yield readCode(secret, rules, 'secret');
    return;
  }
  const code = new Array<number>(rules.length).fill(0);
  for (;;) {
    yield code;
    const place = code.findLastIndex((symbol) => symbol < rules.symbols.length - 1);
    if (place < 0) return;
    code[place]++;
    code.fill(0, place + 1);
  }
}
