import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../shell/numbers.js';
import { total } from '../kinds.js';
import { frame, type World } from '../run/state.js';

function lossesOf({ kinds, history }: World): string {
  const losses = kinds
    .filter(({ group }) => group !== 'plants')
    .flatMap(({ name }) => {
      const tick = history.diedOutAt(name);
      return tick === undefined ? [] : [{ name, tick }];
    })
    .sort((a, b) => a.tick - b.tick)
    .map(({ name, tick }) => `${name} at tick ${formatNumber(tick)}`);
  return losses.length === 0 ? '' : `Died out: ${losses.join(', ')}.`;
}

/** The turns in the island's story: who died out, and when. */
export function News({ world }: { readonly world: World }): JSX.Element {
  const missing = useComputed(
    () => Object.values(frame.value?.stats.population ?? {}).filter((count) => count === 0).length,
  ).value;
  const lifeless = useComputed(() => total(frame.value?.stats.population ?? {}) === 0).value;
  const losses = useMemo(() => (missing > 0 ? lossesOf(world) : ''), [world, missing]);
  const lines = [lifeless ? 'No animal is left. Release some, or try a new island.' : '', losses];
  return (
    <p class="news" role="status">
      {lines.filter(Boolean).join(' ')}
    </p>
  );
}
