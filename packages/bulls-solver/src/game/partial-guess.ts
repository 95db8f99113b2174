import { isList, wrongType } from '../checks.js';
import { BullsError, quote } from '../error.js';
import type { BullsMessage } from '../messages/english.js';
import { gameMessage } from '../messages/games.js';
import { markMessage } from '../messages/marks.js';
import { writeCode } from '../rules/code.js';
import { createRules, listsOf, mayRepeat, type Rules, type RulesOptions } from '../rules/rules.js';
import { findRepeat, fold, splitSymbols } from '../rules/symbols.js';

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
  if (typeof typed !== 'string' && !isList(typed)) throw wrongType('not-text', 'typed', typed);
  let places: Places;
  try {
    places = readPlaces(typed, checked);
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    const { key, values, message: text } = error;
    return { guess: null, problem: { key, values, text } as BullsMessage };
  }
  const filled = places.filter((symbol) => symbol !== undefined);
  const problem = findProblem(places, filled, checked);
  const isWhole = !problem && filled.length === checked.length;
  return { guess: isWhole ? writeCode(filled, checked) : null, problem };
}

function readPlaces(typed: string | readonly string[], { symbols }: Rules): Places {
  if (typeof typed === 'string') return splitSymbols(typed, symbols, 'guess');
  return typed.map((text: unknown) => {
    if (!text) return undefined;
    const number = symbols.findIndex(
      (symbol) => typeof text === 'string' && fold(symbol) === fold(text),
    );
    if (number >= 0) return number;
    throw new BullsError(
      'unknown-symbol',
      markMessage('unknown-symbol', { given: quote(text), symbols }),
    );
  });
}

function findProblem(places: Places, filled: readonly number[], rules: Rules): BullsMessage | null {
  const { length, symbols, leadingZero } = rules;
  if (places.length > length) return gameMessage('entry-too-long', { length });
  const repeated = mayRepeat(rules) ? undefined : findRepeat(filled);
  if (repeated !== undefined) return gameMessage('entry-repeats', { symbol: symbols[repeated] });
  if (leadingZero === 'never' && places[0] === 0) return gameMessage('entry-leading-zero', {});

  const listed = listsOf(rules)?.guess;
  if (!listed) return null;
  for (const key of listed.keys()) {
    const fits = places.every(
      (symbol, place) => symbol === undefined || symbol === key.charCodeAt(place),
    );
    if (fits) return null;
  }
  return gameMessage('entry-not-listed', {});
}
