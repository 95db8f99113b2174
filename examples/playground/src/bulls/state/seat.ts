import { signal } from '@preact/signals';
import { parseSetup, type Setup } from '../setup.js';
import { DailyTable } from './daily.js';
import { DuelTable } from './duel.js';
import { Guesser } from './guesser.js';
import { HostedTable } from './hosted.js';
import { PracticeTable } from './practice.js';
import { settings, type Choice } from './settings.js';

/** Makes a game once for each set of rules, so that one signal alone stands for each stored item. */
function oncePerRules<T>(create: (setup: Setup) => T): (rules: string) => T {
  const made = new Map<string, T>();
  return (rules) => {
    const game = made.get(rules) ?? create(parseSetup(rules));
    made.set(rules, game);
    return game;
  };
}

/** Opens the game of a mode, under rules such as `4-of-10-digits`. */
export const games = {
  daily: oncePerRules((setup) => new DailyTable(setup)),
  practice: oncePerRules((setup) => new PracticeTable(setup)),
  duel: oncePerRules((setup) => new DuelTable(setup)),
  dodging: oncePerRules((setup) => new HostedTable('dodging', setup)),
  guesser: oncePerRules((setup) => new Guesser(setup)),
};

function open({ mode, rules }: Choice): HostedTable | DuelTable | Guesser {
  // Opening can raise a notice, which must not happen while the statistics are being drawn.
  games.daily(rules);
  games.practice(rules);
  return games[mode](rules);
}

/** The game that the settings point at. */
export const seat = signal(open(settings.peek()));
settings.subscribe((chosen) => (seat.value = open(chosen)));
