import { tidyCode } from '../rules/code.js';
import { checkGame, checkProgress, type Game } from './game.js';
import { checkStored, FORMATS, hasFormat } from '../stored.js';

/**
 * A game as its player may know it, safe to send to a client: it has no seed, and no secret until
 * the end. The solver, the coach, notes, hints, statistics and the share text all take it.
 */
export interface GameView extends Omit<Game, 'format' | 'seed' | 'secret'> {
  /** The name of the format. */
  readonly format: 'kit/bulls-game-view';
  /** Null until the game is over. */
  readonly secret: string | null;
}

/** The view of a game. */
export function viewGame(game: Game): GameView {
  return checkView({ ...checkGame(game), format: FORMATS.view });
}

export function checkGameOrView<T extends Game | GameView>(value: T): T {
  return (hasFormat('view', value) ? checkView(value) : checkGame(value)) as T;
}

export function checkView(value: unknown): GameView {
  return checkStored('view', value, (fields) => {
    const progress = checkProgress(fields);
    const { status, rules } = progress;
    const secret = status === 'playing' ? null : tidyCode(fields.secret, rules, 'secret');
    return { format: FORMATS.view, version: 2, ...progress, secret };
  });
}
