// A duel is two games that take turns. Who moves and who won are worked out from the two, so they
// cannot disagree with them.
import { checkChoice, checkKeys, checkObject, checkSeed, isList } from '../checks.js';
import { at, invalid, refusal } from '../error.js';
import { tidyCode } from '../rules/code.js';
import { createRules } from '../rules/rules.js';
import type { SolverOptions } from '../solver/options.js';
import { suggest } from '../solver/suggest.js';
import { checkGame, checkProgress, type Game, type Progress } from './game.js';
import { createGame, drawSeed, giveUp, playGuess, type GameOptions } from './host.js';
import { OPPONENTS, type OpponentName } from './opponents.js';
import { checkStored, FORMATS, hasFormat } from '../stored.js';

/** One side of a duel. */
export interface DuelSide {
  /** The computer's level, or null for a player. */
  readonly opponent: OpponentName | null;
  /** This side's guesses at the other's secret. The coach and notes take it. */
  readonly game: Game;
}

/** Two sides that guess each other's secrets in turn, as plain data. It holds both secrets: send clients `viewDuel`. */
export interface Duel {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-duel';
  /** Its version. */
  readonly version: 2;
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

/** A move that says who makes it. */
export type DuelMove =
  | { readonly side: 0 | 1; readonly guess: string }
  | { readonly side: 0 | 1; readonly giveUp: true };

/**
 * The duel after a player's move. One that names its `side` is refused out of turn. The side to move
 * may also give a bare guess, or its game after `playGuess`, `toggleNote`, `recordHint` or `giveUp`.
 * Only a guess passes the turn, and giving up loses.
 */
export function playDuel(duel: Duel, move: DuelMove | string | Game): Duel {
  const checked = checkDuel(duel);
  const side = sideToMove(checked);
  const fields = typeof move === 'string' ? { side, guess: move } : checkObject('move', move);
  const isGame = hasFormat('game', fields);
  if (!isGame && checkChoice('move.side', fields.side, [0, 1]) !== side) {
    throw refusal('out-of-turn', 'duel-out-of-turn', {});
  }
  const { opponent, game } = checked.sides[side];
  if (opponent) throw invalid(`sides[${side}] is to move, and is an opponent. Call playOpponent.`);
  if (isGame) return withGame(checked, side, replay(game, checkProgress(fields), side));
  checkKeys('move', fields, ['side', 'guess', 'giveUp']);
  const isResigning = 'giveUp' in fields && fields.giveUp === true;
  return withGame(
    checked,
    side,
    isResigning ? giveUp(game) : playGuess(game, fields.guess as string),
  );
}

/**
 * Repeats in `game` what the player did in a copy of it. The copy may come from a client, so its
 * secret and replies are never compared with the true ones: that would be a free guess.
 */
function replay(game: Game, copy: Progress, side: number): Game {
  const turns = game.history.length;
  const continues =
    haveSameTerms(copy, game) &&
    copy.history.length <= turns + 1 &&
    game.history.every(({ guess }, turn) => guess === copy.history.at(turn)?.guess);
  if (!continues) {
    throw invalid(
      `This is not the game of sides[${side}], who is to move, with at most one more guess.`,
    );
  }
  const hints = game.hints.map((steps, turn) => Math.max(steps, copy.hints[turn]));
  const noted = { ...game, notes: copy.notes, hints };
  const guess = copy.history.at(turns)?.guess;
  const after = guess === undefined ? noted : playGuess(noted, guess);
  return hasGivenUp(copy) && after.status === 'playing' ? giveUp(after) : after;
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
  if (!opponent)
    throw invalid(`sides[${side}] is to move, and is a player. Call playDuel with the guess.`);
  const seed = `${checked.seed}/opponent/${side}`;
  const { guess } = suggest(game, { ...options, strategy: OPPONENTS[opponent], seed });
  // A game that is being played has true replies and no win, so there is always a guess.
  return withGame(checked, side, playGuess(game, guess ?? ''));
}

function duelOf(seed: string, sides: Duel['sides']): Duel {
  return { format: FORMATS.duel, version: 2, seed, sides, ...judge(sides[0].game, sides[1].game) };
}

function hasGivenUp({ status, history, maxGuesses }: Progress): boolean {
  return status === 'lost' && history.length < maxGuesses;
}

export function judge(first: Progress, second: Progress): Pick<Duel, 'status' | 'next' | 'winner'> {
  const wonBy = (winner: 0 | 1) => ({ status: 'won', next: null, winner }) as const;
  if (hasGivenUp(first)) return wonBy(1);
  if (hasGivenUp(second)) return wonBy(0);
  if (first.history.length > second.history.length)
    return { status: 'playing', next: 1, winner: null };

  // A round has just ended.
  if (first.status !== second.status) return wonBy(first.status === 'won' ? 0 : 1);
  if (first.status === 'playing') return { status: 'playing', next: 0, winner: null };
  return { status: 'draw', next: null, winner: null };
}

function sideToMove({ next }: Duel): 0 | 1 {
  if (next === null) throw refusal('game-over', 'duel-ended', {});
  return next;
}

function withGame({ seed, sides: [first, second] }: Duel, side: 0 | 1, game: Game): Duel {
  return duelOf(seed, side === 0 ? [{ ...first, game }, second] : [first, { ...second, game }]);
}

function haveSameTerms(a: Progress, b: Progress): boolean {
  const haveSameRules = a.rules === b.rules || JSON.stringify(a.rules) === JSON.stringify(b.rules);
  return haveSameRules && a.mode === b.mode && a.maxGuesses === b.maxGuesses;
}

export function checkDuel(value: unknown): Duel {
  return checkStored('duel', value, (fields) => {
    const sides = mapSides(fields.sides, (side) => {
      const { opponent, game } = checkObject('side', side);
      return { opponent: checkOpponent(opponent), game: checkGame(game) };
    });
    const [{ game: first }, { game: second }] = sides;
    const lead = first.history.length - second.history.length;
    const areTurnsEqual = lead === 0 || (lead === 1 && second.status !== 'won');
    if (!areTurnsEqual || !haveSameTerms(first, second))
      throw refusal('invalid-save', 'duel-sides-differ', {});
    return duelOf(checkSeed(fields.seed), sides);
  });
}

export function checkOpponent(name: unknown): OpponentName | null {
  if (name === undefined || name === null) return null;
  return checkChoice('opponent', name, Object.keys(OPPONENTS) as OpponentName[]);
}

/** Reads both sides, and names the one that is refused. */
export function mapSides<T>(sides: unknown, read: (side: unknown) => T): [T, T] {
  if (!isList(sides) || sides.length !== 2) {
    throw invalid('sides must be a list of two.');
  }
  const readAt = (index: number): T =>
    at('in-field', { name: `sides[${index}]` }, () => read(sides[index]));
  return [readAt(0), readAt(1)];
}
