// A game in which the player guesses, as it is stored. Its kind of record is `bulls/RULES/MODE`,
// and the key of a daily puzzle is its date.
import type { Rules } from '@kit/bulls-solver';
import {
  formatDuel,
  formatGame,
  parseDuel,
  parseGame,
  type Duel,
  type Game,
} from '@kit/bulls-solver/game';
import * as v from 'valibot';
import type { Kind } from '../../store/collection.js';
import { formatSetup, rulesOf, type Setup } from '../setup.js';
import type { Mode } from './settings.js';

export interface Play {
  /** The player's own game. In a duel they are side 0, and start. */
  readonly game: Game;
  readonly duel?: Duel;
  /** The half-typed guess: a symbol for each place, or '' where there is none yet. */
  readonly entry?: readonly string[];
  /** The date of the last move. */
  readonly playedOn?: string;
  /** Set if the totals that an earlier release stored count this game already. */
  readonly isInTotals?: boolean;
}

export function playOf(state: Game | Duel): Play {
  return 'sides' in state ? { game: state.sides[0].game, duel: state } : { game: state };
}

export function isOver({ game, duel }: Play): boolean {
  return (duel ?? game).status !== 'playing';
}

/** Whether the player has put anything into a game. */
export function isBegun({ game: { history, notes, hints }, entry = [] }: Play): boolean {
  return entry.some(Boolean) || history.length + notes.length + hints[0] > 0;
}

function parse(text: string, mode: Mode, rules: Rules): Play {
  const play = playOf(mode === 'duel' ? parseDuel(text) : parseGame(text));
  const { game, duel } = play;
  const fits = duel ? !duel.sides[0].opponent && duel.sides[1].opponent : game.mode === mode;
  if (!fits) throw new Error('It belongs to another mode.');
  if (JSON.stringify(game.rules) !== JSON.stringify(rules))
    throw new Error('It belongs to other rules.');
  return play;
}

export function playKind(mode: Mode, setup: Setup): Kind<Play> {
  const rules = rulesOf(setup);
  const stored = v.object({
    /** In the library's own format. */
    saved: v.string(),
    entry: v.fallback(v.optional(v.array(v.picklist(['', ...rules.symbols]))), undefined),
    playedOn: v.optional(v.string()),
    isInTotals: v.optional(v.boolean()),
  });
  return {
    name: `bulls/${formatSetup(setup)}/${mode}`,
    schema: v.pipe(
      stored,
      v.transform(({ saved, ...rest }) => ({ ...parse(saved, mode, rules), ...rest })),
    ),
    format: ({ game, duel, ...rest }) => ({
      saved: duel ? formatDuel(duel) : formatGame(game),
      ...rest,
    }),
    isResult: isOver,
  };
}
