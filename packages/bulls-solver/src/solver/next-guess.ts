import { checkKeys, checkSeed } from '../checks.js';
import { checkPosition, isWon, nodeOf, type Position } from '../position/position.js';
import { books } from '../strategies/books.js';
import { rankByTotal } from '../strategies/least-total.js';
import { DEFAULT_WORK } from '../strategies/strategy.js';
import { checkBooks, type SolverOptions } from './options.js';

/**
 * The guess that `optimal` plays without a limit, or null if the game is won or no secret fits. It
 * is `suggest` for an app that must be small: reasons, limits and other strategies stay out of its
 * bundle. It ignores a game's `maxGuesses`, so use `suggest` to finish in time.
 */
export function nextGuess(
  position: Position,
  options: Pick<SolverOptions, 'seed' | 'books'> = {},
): string | null {
  checkKeys('options', options, ['seed', 'books']);
  const seed = options.seed === undefined ? undefined : checkSeed(options.seed);
  const allBooks = [...books, ...checkBooks(options.books ?? [])];
  const checked = checkPosition(position);
  const node = nodeOf(checked);
  if (node.secrets.length === 0 || isWon(checked)) return null;
  const [move] = rankByTotal(node, { count: 1, maxWork: DEFAULT_WORK, seed }, allBooks);
  return node.space.write(move.guess);
}
