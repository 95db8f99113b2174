import { checkPosition, isWon, nodeOf, type Position } from '../position/position.js';
import { STRATEGIES } from '../strategies/built-in.js';
import { consult } from '../strategies/consult.js';
import { readOptions, type SolverOptions } from './options.js';

/**
 * Only the guess of `suggest`, or null if the game is won or no secret fits. The strategy is `optimal`
 * unless you name another.
 */
export function nextGuess(position: Position, options: SolverOptions = {}): string | null {
  const checked = checkPosition(position);
  const node = nodeOf(checked);
  const { strategy, request } = readOptions(options, node.space, [], position);
  if (node.secrets.length === 0 || isWon(checked)) return null;
  const [move] = consult(options.strategy ? strategy : STRATEGIES.optimal, node, request);
  return node.space.write(move.guess);
}
