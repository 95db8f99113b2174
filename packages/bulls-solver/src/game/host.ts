import { checkChoice, checkInteger, checkKeys, checkSeed } from '../checks.js';
import { spaceOf } from '../engine/space.js';
import { invalid } from '../error.js';
import { MAX_TURNS, nodeOf } from '../position/position.js';
import { createDice } from '../random.js';
import { tidyCode } from '../rules/code.js';
import type { Reply } from '../rules/reply.js';
import { createRules, type Rules, type RulesOptions } from '../rules/rules.js';
import { score } from '../rules/score.js';
import { dayNumber } from './calendar.js';
import { dailySecret, unsetError } from './daily.js';
import { checkGame, checkPlaying, MODES, type Game, type GameMode } from './game.js';
import { FORMATS } from '../stored.js';

/** Options of `createGame`. */
export interface GameOptions {
  /** Default: `daily` if there is a `date`, otherwise `practice`. */
  readonly mode?: GameMode;
  /** Default: the classic game. */
  readonly rules?: RulesOptions;
  /** For a daily game, which needs it: `YYYY-MM-DD`, as `calendarDate` gives it. */
  readonly date?: string;
  /**
   * Default: one is drawn, and kept in the game. With a `date` it gives your own series of dailies,
   * and is not kept, as it would give away every other date. An unset one is then refused.
   */
  readonly seed?: string | number;
  /** In place of a seed: a secret that a friend chose or, with a `date`, your own daily. */
  readonly secret?: string;
  /** The guesses after which the game is lost, from 1 to 200. Default 200. */
  readonly maxGuesses?: number;
}

/** Starts a game. */
export function createGame(options: GameOptions = {}): Game {
  checkKeys('options', options, ['mode', 'rules', 'date', 'seed', 'secret', 'maxGuesses']);
  const { date, maxGuesses = MAX_TURNS } = options;
  const usualMode = date === undefined ? 'practice' : 'daily';
  const mode = checkChoice('mode', options.mode ?? usualMode, MODES);
  const rules = createRules(options.rules);
  return {
    format: FORMATS.game,
    version: 2,
    mode,
    rules,
    date: date ?? null,
    ...chooseSecret(mode, rules, options),
    maxGuesses: checkInteger('maxGuesses', maxGuesses, 1, MAX_TURNS),
    status: 'playing',
    history: [],
    notes: [],
    hints: [0],
  };
}

function chooseSecret(
  mode: GameMode,
  rules: Rules,
  options: GameOptions,
): Pick<Game, 'seed' | 'secret'> {
  const isGiven = options.secret !== undefined && mode !== 'dodging';
  const source = isGiven ? 'secret' : 'seed';
  const unwanted: (keyof GameOptions)[] = [isGiven ? 'seed' : 'secret'];
  if (mode === 'daily') dayNumber(options.date ?? '');
  else unwanted.unshift('date');
  const option = unwanted.find((key) => options[key] !== undefined);
  if (option) {
    throw invalid(`This ${mode} game comes from its ${source}, so it takes no ${option}.`);
  }

  if (isGiven) return { seed: null, secret: tidyCode(options.secret, rules, 'secret') };
  if (options.date !== undefined) {
    if ('secret' in options && !('seed' in options)) throw unsetError('secret');
    const series = 'seed' in options ? { seed: options.seed } : {};
    return { seed: null, secret: dailySecret(options.date, rules, series) };
  }
  const seed = checkSeed(options.seed ?? drawSeed());
  return { seed, secret: mode === 'dodging' ? null : drawSecret(seed, rules) };
}

/** 128 bits that nobody can guess, since a seed gives its secret away. */
export function drawSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The game after one more guess, whose reply ends its `history`. A refused guess costs no turn. */
export function playGuess(game: Game, guess: string): Game {
  const before = checkPlaying(checkGame(game));
  const { rules, secret } = before;
  const code = tidyCode(guess, rules);
  const reply = secret === null ? dodge(before, code) : score(secret, code, rules);
  const after = {
    ...before,
    history: [...before.history, { guess: code, reply }],
    hints: [...before.hints, 0],
  };
  if (reply.bulls === rules.length) return { ...after, status: 'won', secret: code };
  return after.history.length < after.maxGuesses ? after : lose(after);
}

/** Ends the game as lost. A dodging host then names a secret that fits all its replies. */
export function giveUp(game: Game): Game {
  return lose(checkPlaying(checkGame(game)));
}

function drawSecret(seed: string, rules: Rules): string {
  const space = spaceOf(rules);
  return space.write(space.secrets[createDice(`secret/${seed}`)(space.secrets.length)]);
}

/** A dodging host's choice among equals, which its seed repeats. */
function pick<T>({ seed, history }: Game, items: readonly T[]): T {
  return items[createDice(`dodge/${seed ?? ''}/${history.length}`)(items.length)];
}

/** The reply that most candidates give. It is the win only when no other is left. */
function dodge(game: Game, guess: string): Reply {
  const node = nodeOf(game);
  const { space } = node;
  const misses = node.sizes(space.read(guess)).slice(0, space.win);
  const most = Math.max(...misses);
  if (most === 0) return space.scoring.unpack(space.win);
  const likeliest = misses.flatMap((size, reply) => (size === most ? reply : []));
  return space.scoring.unpack(pick(game, likeliest));
}

function lose(game: Game): Game {
  const secret = game.secret ?? spaceOf(game.rules).write(pick(game, nodeOf(game).secrets));
  return { ...game, status: 'lost', secret };
}
