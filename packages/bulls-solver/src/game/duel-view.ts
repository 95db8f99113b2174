import { checkChoice, checkObject } from '../checks.js';
import { tidyCode } from '../rules/code.js';
import { checkDuel, checkOpponent, judge, mapSides, type Duel, type DuelSide } from './duel.js';
import { checkStored, FORMATS } from '../stored.js';
import { checkView, viewGame, type GameView } from './view.js';

/** One side of a duel, as a player may know it. */
export interface DuelViewSide extends Pick<DuelSide, 'opponent'> {
  /** This side's own secret. The other side's is null until the duel is over. */
  readonly secret: string | null;
  /** This side's guesses at the other's secret. The other side's notes are left out. */
  readonly game: GameView;
}

/** A duel as one side may know it, safe to send to that side's client. It has no seed. */
export interface DuelView extends Omit<Duel, 'format' | 'seed' | 'sides'> {
  /** The name of the format. */
  readonly format: 'kit/bulls-duel-view';
  /** Whose view this is. */
  readonly side: 0 | 1;
  /** Both sides, in the duel's order. */
  readonly sides: readonly [DuelViewSide, DuelViewSide];
}

/** The view of a duel for one side. */
export function viewDuel(duel: Duel, side: 0 | 1): DuelView {
  const { sides, status } = checkDuel(duel);
  const views = sides.map(({ opponent, game }, index) => ({
    opponent,
    secret: index === side || status !== 'playing' ? sides[1 - index].game.secret : null,
    game: viewGame(index === side ? game : { ...game, notes: [] }),
  }));
  checkChoice('side', side, [0, 1]);
  return checkDuelView({ format: FORMATS['duel-view'], version: 2, side, sides: views });
}

export function checkDuelView(value: unknown): DuelView {
  return checkStored('duel-view', value, (fields) => {
    const side = checkChoice('side', fields.side, [0, 1] as const);
    const sides = mapSides(fields.sides, (each) => {
      const { opponent, secret, game } = checkObject('side', each);
      const view = checkView(game);
      return {
        opponent: checkOpponent(opponent),
        secret: secret === null ? null : tidyCode(secret, view.rules, 'secret'),
        game: view,
      };
    });
    const outcome = judge(sides[0].game, sides[1].game);
    return { format: FORMATS['duel-view'], version: 2, side, sides, ...outcome };
  });
}
