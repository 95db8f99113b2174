// A duel is two games that take turns. Who moves and who won are worked out from the two, so they
// cannot disagree with them.
import { checkChoice, checkKeys, checkObject, checkSeed, isList } from '../checks.js';
import { at, BullsError, invalid } from '../error.js';
import { message } from '../messages/english.js';
import { tidyCode } from '../rules/code.js';
import { createRules } from '../rules/rules.js';
import type { SolverOptions } from '../solver/options.js';
import { suggest } from '../solver/suggest.js';
import { checkGame, type Game } from './game.js';
import { createGame, drawSeed, playGuess, type GameOptions } from './host.js';
import { OPPONENTS, type OpponentName } from './opponents.js';
import { checkStored, damaged, FORMATS, readJson, writeJson } from './stored.js';

/** One side of a duel. */
export interface DuelSide {
  /** The computer's level, or null for a player. */
  readonly opponent: OpponentName | null;
  /** This side's guesses at the other's secret. The coach, notes and `viewGame` take it. */
  readonly game: Game;
}

/** Two sides that guess each other's secrets in turn, as plain data. It holds both secrets. */
export interface Duel {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-duel';
  /** Its version. */
  readonly version: 1;
  /** It repeats the drawn secrets and the opponents' play. */
  readonly seed: string;
  /** The first side starts. The second always gets as many guesses. */
  readonly sides: readonly [DuelSide, DuelSide];
  /** A `draw` is when both find the secret in the same round, or neither does in time. */
  readonly status: 'playing' | 'won' | 'draw';
  /** The side to move, or null at the end. */
  readonly next: 0 | 1 | null;
  /** The side that won, or null. */
  readonly winner: 0 | 1 | null;
}

/** Who takes a side. */
export interface DuelSideOptions {
  /** The computer's level. Default: a player. */
  readonly opponent?: OpponentName;
  /** The secret that the other side must find. Default: one is drawn from the seed. */
  readonly secret?: string;
}

/** Options of `createDuel`. `maxGuesses` is for each side. */
export interface DuelOptions extends Pick<GameOptions, 'rules' | 'maxGuesses'> {
  /** Default: two players. */
  readonly sides?: readonly [DuelSideOptions, DuelSideOptions];
  /** Default: one is drawn, and kept in the duel. */
  readonly seed?: string | number;
}

/** Starts a duel. */
export function createDuel(options: DuelOptions = {}): Duel {
  checkKeys('options', options, ['sides', 'rules', 'seed', 'maxGuesses']);
  const rules = createRules(options.rules);
  const seed = checkSeed(options.seed ?? drawSeed());
  const wanted = mapSides(options.sides ?? [{}, {}], (side) => {
    checkKeys('side', side, ['opponent', 'secret']);
    const { opponent, secret } = side as DuelSideOptions;
    return {
      opponent: checkOpponent(opponent),
      secret: secret === undefined ? secret : tidyCode(secret, rules, 'secret'),
    };
  });
  const sideAt = (index: number): DuelSide => {
    const { secret } = wanted[1 - index];
    const source = secret === undefined ? { seed: `${seed}/${index}` } : { secret };
    const game = createGame({ rules, maxGuesses: options.maxGuesses, ...source });
    return { opponent: wanted[index].opponent, game };
  };
  return duelOf(seed, [sideAt(0), sideAt(1)]);
}

/**
 * The duel after a player's move: a guess, or else their own game after `playGuess`, `toggleNote`,
 * `recordHint` or `giveUp`. Only a guess passes the turn, and giving up loses.
 */
export function playDuel(duel: Duel, move: string | Game): Duel {
  const checked = checkDuel(duel);
  const side = sideToMove(checked);
  const { opponent, game } = checked.sides[side];
  if (opponent) throw new BullsError('invalid-argument', message('duel-awaits-opponent', { side }));
  const after = typeof move === 'object' ? checkGame(move) : playGuess(game, move);
  if (!continues(after, game)) {
    throw invalid(
      `This is not the game of sides[${side}], who is to move, with at most one more guess.`,
    );
  }
  return withGame(checked, side, after);
}

/** The duel after the computer's move. It goes by its own replies alone, never by the secret. */
export function playOpponent(
  duel: Duel,
  options: Pick<SolverOptions, 'books' | 'maxWork'> = {},
): Duel {
  checkKeys('options', options, ['books', 'maxWork']);
  const checked = checkDuel(duel);
  const side = sideToMove(checked);
  const { opponent, game } = checked.sides[side];
  if (!opponent) throw new BullsError('invalid-argument', message('duel-awaits-player', { side }));
  const seed = `${checked.seed}/opponent/${side}`;
  const { guess } = suggest(game, { ...options, strategy: OPPONENTS[opponent], seed });
  // A game that is being played has true replies and no win, so there is always a guess.
  return withGame(checked, side, playGuess(game, guess ?? ''));
}

/** Reads a saved duel. One that is damaged, or from a later version, is refused with the cause. */
export function parseDuel(text: string): Duel {
  return checkDuel(readJson('duel', text));
}

/** Writes a duel as JSON, which every later version will read. */
export function formatDuel(duel: Duel): string {
  return writeJson(checkDuel(duel));
}

function duelOf(seed: string, sides: Duel['sides']): Duel {
  return { format: FORMATS.duel, version: 1, seed, sides, ...judge(sides[0].game, sides[1].game) };
}

function judge(first: Game, second: Game): Pick<Duel, 'status' | 'next' | 'winner'> {
  const wonBy = (winner: 0 | 1) => ({ status: 'won', next: null, winner }) as const;
  const gaveUp = (game: Game): boolean =>
    game.status === 'lost' && game.history.length < game.maxGuesses;
  if (gaveUp(first)) return wonBy(1);
  if (gaveUp(second)) return wonBy(0);
  if (first.history.length > second.history.length)
    return { status: 'playing', next: 1, winner: null };

  // A round has just ended.
  if (first.status !== second.status) return wonBy(first.status === 'won' ? 0 : 1);
  if (first.status === 'playing') return { status: 'playing', next: 0, winner: null };
  return { status: 'draw', next: null, winner: null };
}

function sideToMove({ next }: Duel): 0 | 1 {
  if (next === null) throw new BullsError('game-over', message('duel-ended', {}));
  return next;
}

function withGame({ seed, sides: [first, second] }: Duel, side: 0 | 1, game: Game): Duel {
  return duelOf(seed, side === 0 ? [{ ...first, game }, second] : [first, { ...second, game }]);
}

function continues(after: Game, before: Game): boolean {
  return (
    haveSameTerms(after, before) &&
    after.secret === before.secret &&
    after.history.length <= before.history.length + 1 &&
    before.history.every(({ guess }, turn) => guess === after.history.at(turn)?.guess)
  );
}

function haveSameTerms(a: Game, b: Game): boolean {
  const haveSameRules = a.rules === b.rules || JSON.stringify(a.rules) === JSON.stringify(b.rules);
  return haveSameRules && a.mode === b.mode && a.maxGuesses === b.maxGuesses;
}

function checkDuel(value: unknown): Duel {
  return checkStored('duel', value, (fields) => {
    const sides = mapSides(fields.sides, (side) => {
      const { opponent, game } = checkObject('side', side);
      return { opponent: checkOpponent(opponent), game: checkGame(game) };
    });
    const [{ game: first }, { game: second }] = sides;
    const lead = first.history.length - second.history.length;
    const areTurnsEqual = lead === 0 || (lead === 1 && second.status !== 'won');
    if (!areTurnsEqual || !haveSameTerms(first, second))
      throw damaged(message('duel-sides-differ', {}));
    return duelOf(checkSeed(fields.seed), sides);
  });
}

function checkOpponent(name: unknown): OpponentName | null {
  if (name === undefined || name === null) return null;
  return checkChoice('opponent', name, Object.keys(OPPONENTS) as OpponentName[]);
}

/** Reads both sides, and names the one that is refused. */
function mapSides<T>(sides: unknown, read: (side: unknown) => T): [T, T] {
  if (!isList(sides) || sides.length !== 2) {
    throw invalid('sides must be a list of two.');
  }
  const readAt = (index: number): T =>
    at('in-field', { name: `sides[${index}]` }, () => read(sides[index]));
  return [readAt(0), readAt(1)];
}
