import type { GameMode } from '@kit/bulls-solver/game';
import { signal } from '@preact/signals';
import { describeError, dismiss, notify } from '../../shell/notices.js';
import { parseLink, type Link } from '../link.js';
import { formatSetup, parseSetup, type Setup } from '../setup.js';
import { Guesser } from './guesser.js';
import { oncePerKey } from './once.js';
import { choose, settings, type Settings } from './settings.js';
import { openStatistics } from './statistics.js';
import { Table } from './table.js';

const tableOnce = oncePerKey<Table>();
const guesserOnce = oncePerKey<Guesser>();

function openTable(mode: GameMode, setup: Setup): Table {
  return tableOnce(`${mode} ${formatSetup(setup)}`, () => new Table(mode, setup));
}

function open({ mode, rules }: Settings): Table | Guesser {
  const setup = parseSetup(rules);
  // Opening can raise a notice, which must not happen while the statistics are being drawn.
  openStatistics(setup);
  return mode === 'guesser' ? guesserOnce(rules, () => new Guesser(setup)) : openTable(mode, setup);
}

/** The game that the settings point at. */
export const seat = signal(open(settings.peek()));
settings.subscribe((chosen) => (seat.value = open(chosen)));

/** Opens the game that the address names, and takes it out of the address. */
export function followLink(): void {
  const { hash, pathname, search } = location;
  if (hash === '') return;
  history.replaceState(null, '', pathname + search);
  dismiss('link');
  try {
    join(parseLink(hash));
  } catch (error) {
    notify({ topic: 'link', text: `Could not open this link. ${describeError(error)}` });
  }
}

function join({ mode, setup, seed }: Link): void {
  const table = openTable(mode, setup);
  const show = (): void => {
    dismiss('link');
    choose({ mode, rules: formatSetup(setup) });
  };
  show();
  if (seed === null || seed === table.game.peek().seed) return;
  const start = (): void => {
    show();
    table.restart(seed);
  };
  if (!table.isUnderWay) {
    start();
    return;
  }
  notify({
    topic: 'link',
    text: 'This link starts a new game, and you have one under way.',
    actions: [
      { label: 'Play the linked game', run: start },
      { label: 'Keep mine', run: show },
    ],
  });
}
