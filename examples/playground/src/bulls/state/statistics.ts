import {
  createStatistics,
  formatStatistics,
  parseStatistics,
  type Statistics,
} from '@kit/bulls-solver/game';
import type { Signal } from '@preact/signals';
import { stored } from '../../shell/storage.js';
import { formatSetup, nameSetup, type Setup } from '../setup.js';
import { oncePerKey } from './once.js';

const once = oncePerKey<Signal<Statistics>>();

/** The daily results under one set of rules. */
export function openStatistics(setup: Setup): Signal<Statistics> {
  const key = `kit/bulls/${formatSetup(setup)}/statistics`;
  return once(key, () =>
    stored({
      key,
      label: `statistics (${nameSetup(setup)})`,
      codec: { parse: parseStatistics, format: formatStatistics },
      initial: createStatistics(),
    }),
  );
}
