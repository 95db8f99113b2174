import { Pause, Play, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import { Segmented } from '../../shell/controls.js';
import { total } from '../kinds.js';
import { step, togglePlay } from '../run/playback.js';
import { playing, type Frame } from '../run/state.js';
import { setView, view } from '../view.js';

export function Transport({ frame: { world, stats } }: { readonly frame: Frame }): JSX.Element {
  const counts = world.kinds.flatMap(({ name, group }) =>
    group === 'plants' ? [] : [stats.population[name]],
  );
  const figures = {
    Tick: formatNumber(stats.tick),
    Animals: formatNumber(total(stats.population)),
    Species: `${counts.filter((count) => count > 0).length} of ${counts.length}`,
  };
  return (
    <div class="transport row">
      <button type="button" class="primary play" title="Space" onClick={togglePlay}>
        {playing.value ? <Pause /> : <Play />}
        {playing.value ? 'Pause' : 'Play'}
      </button>
      <button type="button" class="icon" aria-label="Step" title="Step one tick (S)" onClick={step}>
        <StepForward />
      </button>
      <Segmented
        label="Speed, in ticks a second"
        options={{ slow: '1×', steady: '4×', fast: '10×', max: 'Max' }}
        value={view.speed.value}
        onChange={(speed) => {
          setView({ speed });
        }}
      />
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
