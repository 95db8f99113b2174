import { signal } from '@preact/signals';
import { parseSetup } from '../setup.js';
import { Guesser } from './guesser.js';
import { followResults, type Results } from './results.js';
import { Session } from './session.js';
import { settings, type Mode } from './settings.js';

/** All that the page has under one set of rules. */
type Sessions = Record<Exclude<Mode, 'guesser'>, Session> & { guesser: Guesser; results: Results };

const opened = new Map<string, Sessions>();

function open(rules: string): Sessions {
  const known = opened.get(rules);
  if (known) return known;
  const setup = parseSetup(rules);
  const modes = ['daily', 'practice', 'duel', 'dodging'] as const;
  const [daily, practice, duel, dodging] = modes.map((mode) => new Session(mode, setup));
  const results = followResults(daily, practice);
  const all = { daily, practice, duel, dodging, guesser: new Guesser(setup), results };
  opened.set(rules, all);
  return all;
}

/** Those of the rules that the settings name. */
export const sessions = signal(open(settings.peek().rules));
settings.subscribe(({ rules }) => (sessions.value = open(rules)));

export function currentGame(): Session | Guesser {
  return sessions.value[settings.value.mode];
}
