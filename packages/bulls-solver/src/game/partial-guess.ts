import { isList, wrongType } from '../checks.js';
import { messageOf } from '../error.js';
import { message, type BullsMessage } from '../messages/english.js';
import { writeCode } from '../rules/code.js';
import { createRules, listsOf, mayRepeat, type Rules, type RulesOptions } from '../rules/rules.js';
import { findRepeat, fold, readSymbol, splitSymbols } from '../rules/symbols.js';

/** How a guess stands while it is typed. With both null, it is good so far. */
export interface PartialGuess {
  /** The guess to play, once it is whole and allowed. */
  readonly guess: string | null;
  /** Why no way of filling the rest can make it a guess. */
  readonly problem: BullsMessage | null;
}

/** The number of the symbol in each place, if there is one yet. */
type Places = readonly (number | undefined)[];

/** Checks a guess as it is typed: the text so far, or a symbol for each place with `''` in the gaps. */
export function checkPartialGuess(
  typed: string | readonly string[],
  rules?: RulesOptions,
): PartialGuess {
  const checked = createRules(rules);
  for (const text of isList(typed) ? typed : [typed]) {
    if (typeof text !== 'string') throw wrongType('typed', 'a string', text);
  }
  const result = checkAsTyped(typed, checked);
  if (!result.problem || typeof typed !== 'string') return result;
  const canGoOn = finishLastWord(typed, checked).some(
    (text) => !checkAsTyped(text, checked).problem,
  );
  return canGoOn ? { guess: null, problem: null } : result;
}

/** Where symbols are words, the last may be half typed: `red gr` can become `red green`. */
function finishLastWord(typed: string, { symbols }: Rules): string[] {
  const begun = fold(typed).split(/[\s,]/).at(-1);
  if (!begun) return [];
  const words = symbols.map(fold).filter((word) => word.startsWith(begun));
  return words.map((word) => typed + word.slice(begun.length));
}

function checkAsTyped(typed: string | readonly string[], rules: Rules): PartialGuess {
  let places: Places;
  try {
    places = readPlaces(typed, rules);
  } catch (error) {
    return { guess: null, problem: messageOf(error) };
  }
  const filled = places.filter((symbol) => symbol !== undefined);
  const problem = findProblem(places, filled, rules);
  const isWhole = !problem && filled.length === rules.length;
  return { guess: isWhole ? writeCode(filled, rules) : null, problem };
}

function readPlaces(typed: string | readonly string[], { symbols }: Rules): Places {
  if (typeof typed === 'string') return splitSymbols(typed, symbols, 'guess');
  return typed.map((text) => (text.trim() === '' ? undefined : readSymbol(text, symbols)));
}

function findProblem(places: Places, filled: readonly number[], rules: Rules): BullsMessage | null {
  const { length, symbols, leadingZero } = rules;
  if (places.length > length) return message('entry-too-long', { length });
  const repeated = mayRepeat(rules) ? undefined : findRepeat(filled);
  if (repeated !== undefined) return message('entry-repeats', { symbol: symbols[repeated] });
  if (leadingZero === 'never' && places[0] === 0) return message('entry-leading-zero', {});

  const listed = listsOf(rules)?.guess;
  if (!listed) return null;
  for (const key of listed.keys()) {
    const fits = places.every(
      (symbol, place) => symbol === undefined || symbol === key.charCodeAt(place),
    );
    if (fits) return null;
  }
  return message('entry-not-listed', {});
}
