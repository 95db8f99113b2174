import { Pause, Play, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import { Button, Segmented } from '../../shell/controls.js';
import { isAnimal, total } from '../kinds.js';
import { step, togglePlay } from '../run/playback.js';
import { playing, type Frame } from '../run/state.js';
import { Figures } from '../parts.js';
import { setter, view } from '../view.js';

export function Transport({ world, stats }: Frame): JSX.Element {
  const counts = world.kinds.filter(isAnimal).map(({ name }) => stats.population[name]);
  const figures = {
    Tick: formatNumber(stats.tick),
    Animals: formatNumber(total(stats.population)),
    Species: `${counts.filter((count) => count > 0).length} of ${counts.length}`,
  };
  return (
    <div class="transport row">
      <Button
        icon={playing.value ? Pause : Play}
        class="primary play"
        title="Space"
        once
        onClick={togglePlay}
      >
        {playing.value ? 'Pause' : 'Play'}
      </Button>
      <Button icon={StepForward} label="Step" title="Step one tick (S)" onClick={step} />
      <Segmented
        label="Speed, in ticks a second"
        options={{ slow: '1×', steady: '4×', fast: '10×', max: 'Max' }}
        value={view.speed.value}
        onChange={setter('speed')}
      />
      <Figures {...figures} />
    </div>
  );
}
