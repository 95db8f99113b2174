import type { Node } from '../engine/node.js';
import type { Mark } from '../position/marks.js';
import { checkPosition, nodeOf, type Position } from '../position/position.js';
import { readOptions, type SolverOptions } from '../solver/options.js';
import { suggest, type Suggestion } from '../solver/suggest.js';
import { playsOptimally } from '../strategies/built-in.js';
import { defineStrategy } from '../strategies/consult.js';
import { rankOptimally } from '../strategies/optimal.js';
import { coachBooks } from './books.js';
import { describeMarks, listWords, percent } from './english.js';
import { notesOf, type Notes } from './notes.js';

/**
 * One step of help, as data and as English `text`. In the order in which they come:
 * - `count`: how many secrets are `remaining`.
 * - `facts`: `marks` that are certain; or else `likely`: the `symbol` with the best `chance`.
 * - `plan`: whether the move `canWin`, and how many `fresh` symbols it tries for the first time.
 * - `symbols`: the `symbols` of the move, not in their order.
 * - `move`: the `suggestion` itself.
 */
export type Hint = { readonly text: string } & (
  | { readonly kind: 'count'; readonly remaining: number }
  | { readonly kind: 'facts'; readonly marks: readonly Mark[] }
  | { readonly kind: 'likely'; readonly symbol: string; readonly chance: number }
  | { readonly kind: 'plan'; readonly canWin: boolean; readonly fresh: number }
  | { readonly kind: 'symbols'; readonly symbols: readonly string[] }
  | { readonly kind: 'move'; readonly suggestion: Suggestion }
);

/**
 * Hints from a nudge to the move, to be shown one at a time. They come from the replies alone.
 * There are none if the game is won or no secret fits.
 */
export function listHints(position: Position, options: SolverOptions = {}): Hint[] {
  const node = nodeOf(checkPosition(position));
  const { space, played } = node;
  const { strategy } = readOptions(options, space);
  // With the review's books, so that a hint that was followed is not marked down afterwards.
  const informed = defineStrategy(strategy.name, (at, request) =>
    rankOptimally(at, request, coachBooks()),
  );
  const advice = suggest(position, {
    ...options,
    strategy: playsOptimally(strategy) ? informed : strategy,
  });
  if (advice.status !== 'open') return [];

  const { remaining, guess, reason } = advice;
  const move = [...space.symbolsOf(space.read(guess))];
  const symbols = move.toSorted((a, b) => a - b).map((symbol) => space.rules.symbols[symbol]);
  const count =
    remaining === 1 ? 'Only one secret fits the replies.' : `${remaining} secrets fit the replies.`;
  return [
    {
      kind: 'count',
      remaining,
      text: played.length > 0 ? count : `There are ${remaining} possible secrets.`,
    },
    ...(played.length > 0 ? [deduce(notesOf(node)), plan(node, move, advice.canWin)] : []),
    { kind: 'symbols', symbols, text: `Try ${listWords(symbols)}, in some order.` },
    { kind: 'move', suggestion: advice, text: `Play ${guess}. ${reason.text}` },
  ];
}

function deduce({ marks, chances, remaining, in: certain }: Notes): Hint {
  // With one secret left, all that is certain would be the answer.
  const told: readonly Mark[] =
    remaining === 1
      ? [{ kind: 'in', symbol: certain[0] }]
      : marks.filter(({ kind }) => kind !== 'not-at');
  if (told.length > 0)
    return { kind: 'facts', marks: told, text: `This much is certain: ${describeMarks(told)}.` };
  const { symbol, chance } = chances.reduce((best, each) =>
    each.chance > best.chance ? each : best,
  );
  const text = `No symbol is certain yet, and none is likelier than ${symbol}, at ${percent(chance)}.`;
  return { kind: 'likely', symbol, chance, text };
}

function plan({ space, played }: Node, move: readonly number[], canWin: boolean): Hint {
  const tried = new Set(played.flatMap((guess) => [...space.symbolsOf(guess)]));
  const fresh = new Set(move.filter((symbol) => !tried.has(symbol))).size;
  const aim = canWin
    ? 'Look for a guess that fits every reply'
    : 'A guess that cannot win will do best here';
  const mix =
    fresh === 0
      ? 'only symbols that you have tried'
      : `${fresh} ${fresh === 1 ? 'symbol' : 'symbols'} that you have not tried`;
  return { kind: 'plan', canWin, fresh, text: `${aim}, with ${mix}.` };
}
