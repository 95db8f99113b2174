// Play and Step, and the lines that say how the run stands.
import { Pause, Play, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { bind, Button, Figures, Segmented } from '../../shell/controls.js';
import { notify } from '../../shell/notices.js';
import { formatNumber } from '../../shell/words.js';
import { isAnimal, total } from '../kinds.js';
import { step, togglePlay } from '../run/playback.js';
import { playing, remark, type Frame, type World } from '../run/state.js';
import { view } from '../view.js';

const SPEEDS = { slow: '1×', steady: '4×', fast: '10×', max: 'Max' };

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
      <Segmented label="Speed, in ticks a second" options={SPEEDS} {...bind(view.speed)} />
      <Figures of={figures} />
    </div>
  );
}

const TICK = 'A tick is one round: plants grow; animals age, eat, breed and move.';

/** The line under Play: why the run stopped or what was just done, and the stop rules ahead. */
export function Status({ pendingStop }: Frame): JSX.Element {
  const line = useRef<HTMLParagraphElement>(null);
  const text = remark.value;
  useEffect(() => {
    // Someone who watches the chart must learn why it stopped, without being scrolled away.
    const isOutOfSight = (line.current?.getBoundingClientRect().bottom ?? 0) < 0;
    if (text.startsWith('Stop') && isOutOfSight) notify({ topic: 'stop', text, until: remark });
  }, [text]);
  return (
    <p ref={line} class="status" role="status">
      {text ? <strong>{text}</strong> : <span class="muted">{TICK}</span>} {pendingStop}
    </p>
  );
}

function lossesOf({ kinds, history }: World): string {
  const losses = kinds
    .filter(isAnimal)
    .map(({ name }) => ({ name, tick: history.diedOutAt(name) ?? -1 }))
    .filter(({ tick }) => tick >= 0)
    .sort((a, b) => a.tick - b.tick)
    .map(({ name, tick }) => `${name} at tick ${formatNumber(tick)}`);
  return losses.length === 0 ? '' : `Died out: ${losses.join(', ')}.`;
}

/** Who died out, and when. */
export function News({ world, stats: { population } }: Frame): JSX.Element {
  const missing = Object.values(population).filter((count) => count === 0).length;
  const losses = useMemo(() => (missing > 0 ? lossesOf(world) : ''), [world, missing]);
  const end =
    total(population) === 0 ? 'No animal is left. Release some, or try a new island. ' : '';
  return (
    <p class="news" role="status">
      {end + losses || undefined}
    </p>
  );
}
