// Games, duels and their views as text. Given its rules, the text is short: it names their
// lists by a hash, and writes each turn as a pair, such as ["0123", "1b2c"].
import { checkKeys, checkObject, isList } from '../checks.js';
import { at, refusal } from '../error.js';
import { hashLists, hashText } from '../rules/hash.js';
import { formatReply } from '../rules/reply.js';
import { createRules, type Rules, type RulesOptions } from '../rules/rules.js';
import { checkDuel, type Duel } from './duel.js';
import { checkDuelView, type DuelView } from './duel-view.js';
import { readGame, type Game } from './game.js';
import {
  checkStored,
  hasFormat,
  readJson,
  writeJson,
  type Fields,
  type Stored,
} from '../stored.js';
import { checkGameOrView, checkView, type GameView } from './view.js';

/** Options of the functions that read and write games, duels and their views. */
export interface SaveOptions {
  /** The game's rules, which you keep yourself. Lists are then left out of the text, and other rules refused. */
  readonly rules?: RulesOptions;
}

/** Writes a game or its view as JSON, which every later version will read. */
export function formatGame(game: Game | GameView, options: SaveOptions = {}): string {
  return write('game', checkGameOrView(game), options);
}

/** Writes a duel or its view as JSON, which every later version will read. */
export function formatDuel(duel: Duel | DuelView, options: SaveOptions = {}): string {
  const checked = hasFormat('duel-view', duel) ? checkDuelView(duel) : checkDuel(duel);
  return write('duel', checked, options);
}

/** Reads a saved game. One that is damaged, or from a later version, is refused with the cause. */
export function parseGame(input: string | Uint8Array, options: SaveOptions = {}): Game {
  return readGame(read('game', input, options));
}

/** Like `parseGame`, for the view of a game. */
export function parseGameView(input: string | Uint8Array, options: SaveOptions = {}): GameView {
  return checkView(read('view', input, options));
}

/** Like `parseGame`, for a duel. */
export function parseDuel(input: string | Uint8Array, options: SaveOptions = {}): Duel {
  return checkDuel(read('duel', input, options));
}

/** Like `parseGame`, for the view of a duel. */
export function parseDuelView(input: string | Uint8Array, options: SaveOptions = {}): DuelView {
  return checkDuelView(read('duel-view', input, options));
}

function write(what: Stored, value: object, options: SaveOptions): string {
  const given = rulesOf(options);
  if (!given) return writeJson(what, value);
  const shorten = ({ rules, history }: Fields): Fields => {
    assertSame(hashRules(rules as Rules), given);
    return {
      rules: given.secrets ? hashRules(given) : given,
      history: (history as Game['history']).map(({ guess, reply }) => [guess, formatReply(reply)]),
    };
  };
  return writeJson(
    what,
    at('in-stored', { what }, () => mapGames(value, shorten)),
  );
}

function read(what: Stored, input: string | Uint8Array, options: SaveOptions): unknown {
  const given = rulesOf(options);
  let known = given;
  const restoreRules = (stored: unknown): Rules => {
    if (typeof stored === 'string') return assertSame(stored, given);
    // Comparing long lists is much quicker than checking them again.
    if (known && JSON.stringify(stored) === JSON.stringify(known)) return known;
    known = createRules(checkObject('rules', stored));
    return given ? assertSame(hashRules(known), given) : known;
  };
  const restore = ({ rules, history }: Fields): Fields => ({
    rules: restoreRules(rules),
    history: isList(history) ? history.map(restoreTurn) : history,
  });
  return checkStored(what, readJson(what, input), (fields) => mapGames(fields, restore));
}

function restoreTurn(turn: unknown): unknown {
  return isList(turn) ? { guess: turn[0], reply: turn[1] } : turn;
}

function rulesOf(options: SaveOptions): Rules | undefined {
  checkKeys('options', options, ['rules']);
  return options.rules === undefined ? undefined : createRules(options.rules);
}

/** Replaces some fields of a game, or of both games of a duel. */
function mapGames(value: unknown, replace: (game: Fields) => Fields): object {
  const inGame = (game: unknown): object => {
    const fields = checkObject('game', game);
    return { ...fields, ...replace(fields) };
  };
  if (!hasFormat('duel', value) && !hasFormat('duel-view', value)) return inGame(value);
  const duel = checkObject('duel', value);
  const sides = isList(duel.sides) ? duel.sides.map((side) => checkObject('side', side)) : [];
  return { ...duel, sides: sides.map((side) => ({ ...side, game: inGame(side.game) })) };
}

/** Saves hold it, so it must never change for rules that exist today. */
function hashRules(rules: Rules): string {
  const { repeats, leadingZero, guessRepeats, feedback } = rules;
  return hashText([hashLists(rules), repeats, leadingZero, guessRepeats, feedback].join());
}

function assertSame(hash: string, given: Rules | undefined): Rules {
  if (given && hash === hashRules(given)) return given;
  throw refusal('invalid-save', given ? 'stored-other-rules' : 'stored-without-lists', {});
}
