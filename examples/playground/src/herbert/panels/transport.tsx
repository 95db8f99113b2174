import {
  ChevronFirst,
  ChevronLast,
  Gauge,
  Pause,
  Play,
  StepBack,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { lastStep, seek, stepBy, togglePlay } from '../state/player.js';
import { run } from '../state/runner.js';
import { isPlaying, speed, SPEEDS, step } from '../state/session.js';
import { counted, figure } from '../wording.js';
import { IconButton } from './icon-button.js';

/** The page's shortcuts, which work in the editor too. */
export function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
  if (event.key === 'Enter') togglePlay();
  else if (event.key === '.') stepBy(1);
  else if (event.key === ',') stepBy(-1);
  else return;
  event.preventDefault();
}

function Scrubber(): JSX.Element {
  const last = lastStep.value;
  const at = Math.min(step.value, last);
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label="Position in the run"
        aria-valuetext={`Step ${at} of ${last}`}
        max={last}
        value={at}
        disabled={last === 0}
        onInput={({ currentTarget }) => {
          seek(currentTarget.valueAsNumber);
        }}
      />
      <span class="readout" style={{ minWidth: `${2 * figure(last).length + 2}ch` }}>
        {figure(at)} / {figure(last)}
      </span>
    </div>
  );
}

function Speed(): JSX.Element {
  return (
    <div class="speed" title="Speed, in steps a second">
      <Gauge />
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={`${counted(speed.value, 'step')} a second`}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed.value)}
        onInput={({ currentTarget }) => (speed.value = SPEEDS[currentTarget.valueAsNumber])}
      />
      <span class="readout">{speed.value < 1000 ? speed.value : `${speed.value / 1000}k`}/s</span>
    </div>
  );
}

export function Transport(): JSX.Element {
  const atStart = step.value === 0 || !run.value;
  const atEnd = step.value >= lastStep.value;
  const by = (count: number) => (): void => {
    stepBy(count);
  };
  return (
    <div class="transport" role="group" aria-label="Playback">
      <Scrubber />
      <div class="buttons">
        <IconButton
          icon={ChevronFirst}
          label="To the start"
          disabled={atStart}
          onClick={by(-step.value)}
        />
        <IconButton
          icon={StepBack}
          label="Step back"
          keys="Ctrl+,"
          disabled={atStart}
          onClick={by(-1)}
        />
        <button
          type="button"
          class="primary"
          title="Ctrl+Enter"
          aria-disabled={!run.value}
          onClick={togglePlay}
        >
          {isPlaying.value ? <Pause /> : <Play />}
          {isPlaying.value ? 'Pause' : 'Run'}
        </button>
        <IconButton
          icon={StepForward}
          label="Step forward"
          keys="Ctrl+."
          disabled={atEnd}
          onClick={by(1)}
        />
        <IconButton
          icon={ChevronLast}
          label="To the end"
          disabled={atEnd}
          onClick={by(lastStep.value)}
        />
      </div>
      <Speed />
    </div>
  );
}
