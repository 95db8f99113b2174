import { checkInteger } from '../checks.js';
import type { Node } from '../engine/node.js';
import { message, type BullsMessage } from '../messages/english.js';
import type { Mark } from '../position/marks.js';
import { checkPosition, isWon, nodeOf, type Position } from '../position/position.js';
import { readOptions, type SolverOptions } from '../solver/options.js';
import type { Suggestion } from '../solver/reason.js';
import { suggestMove } from '../solver/suggest.js';
import { booksFor } from './books.js';
import { notesOf, type Notes } from './notes.js';

/**
 * One step of help, as data and as English `text`. In the order in which they come:
 * - `count`: how many secrets are `remaining`.
 * - `facts`: `marks` that are certain; or else `likely`: the `symbol` with the best `chance`.
 * - `plan`: whether the move `canWin`, and how many `fresh` symbols it tries for the first time.
 * - `symbols`: the `symbols` of the move, not in their order.
 * - `move`: the `suggestion` itself, which under a limit has its `winChance`.
 */
export type Hint = BullsMessage &
  (
    | { readonly kind: 'count'; readonly remaining: number }
    | { readonly kind: 'facts'; readonly marks: readonly Mark[] }
    | { readonly kind: 'likely'; readonly symbol: string; readonly chance: number }
    | { readonly kind: 'plan'; readonly canWin: boolean; readonly fresh: number }
    | { readonly kind: 'symbols'; readonly symbols: readonly string[] }
    | { readonly kind: 'move'; readonly suggestion: Suggestion }
  );

/** Options of `listHints`. */
export interface HintOptions extends SolverOptions {
  /** How many steps to give, at most. Those before `plan` take no search. Default: all. */
  readonly count?: number;
}

/**
 * Hints from a nudge to the move, to be shown one at a time. They come from the replies alone.
 * There are none if the game is won or no secret fits.
 */
export function listHints(position: Position, options: HintOptions = {}): Hint[] {
  const checked = checkPosition(position);
  const node = nodeOf(checked);
  const { space, played } = node;
  const { strategy, request } = readOptions(options, space, ['count'], position);
  const count = checkInteger('count', options.count ?? Infinity, 0);
  const remaining = node.secrets.length;
  if (remaining === 0 || isWon(checked)) return [];

  const hasBegun = played.length > 0;
  const key = hasBegun ? 'hint-count' : 'hint-all-secrets';
  const hints: Hint[] = [{ kind: 'count', remaining, ...message(key, { remaining }) }];
  if (hasBegun && count > 1) hints.push(deduce(notesOf(node)));
  if (count <= hints.length) return hints.slice(0, count);

  const suggestion = suggestMove(node, strategy, {
    ...request,
    books: booksFor(strategy, request),
  });
  const { guess, canWin, reason } = suggestion;
  const move = space.symbolsOf(space.read(guess));
  const symbols = move.toSorted((a, b) => a - b).map((symbol) => space.rules.symbols[symbol]);
  const cause = { key: reason.key, values: reason.values, text: reason.text };
  if (hasBegun) hints.push(describePlan(node, move, canWin));
  hints.push(
    { kind: 'symbols', symbols, ...message('hint-symbols', { symbols }) },
    { kind: 'move', suggestion, ...message('hint-move', { guess, cause }) },
  );
  return hints.slice(0, count);
}

function deduce(notes: Notes): Hint {
  // With one secret left, all that is certain would be the answer.
  const marks: readonly Mark[] =
    notes.remaining === 1
      ? [{ kind: 'in', symbol: notes.in[0] }]
      : notes.marks.filter(({ kind }) => kind !== 'not-at');
  if (marks.length > 0) return { kind: 'facts', marks, ...message('hint-facts', { marks }) };
  const [{ symbol, chance }] = notes.chances.toSorted((a, b) => b.chance - a.chance);
  return { kind: 'likely', symbol, chance, ...message('hint-likely', { symbol, chance }) };
}

function describePlan({ space, played }: Node, move: readonly number[], canWin: boolean): Hint {
  const tried = new Set(played.flatMap((guess) => space.symbolsOf(guess)));
  const fresh = new Set(move.filter((symbol) => !tried.has(symbol))).size;
  return { kind: 'plan', canWin, fresh, ...message('hint-plan', { canWin, fresh }) };
}
