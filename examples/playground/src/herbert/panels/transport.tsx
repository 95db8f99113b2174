import {
  ArrowDownToDot,
  ArrowUpFromDot,
  ChevronFirst,
  ChevronLast,
  Gauge,
  Pause,
  Play,
  RedoDot,
  StepBack,
  StepForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { count, formatNumber } from '../../shell/numbers.js';
import { isAtStart, lastStep, seek, stepBy, stepCall, togglePlay } from '../state/player.js';
import { run } from '../state/runner.js';
import { isPlaying, speed, SPEEDS, step } from '../state/session.js';
import './transport.css';

const CALL_STEPS = [
  { kind: 'stepInto', word: 'into', Icon: ArrowDownToDot, tip: 'To the next call or command (F8)' },
  { kind: 'stepOver', word: 'over', Icon: RedoDot, tip: 'Run the next call as one step (F10)' },
  { kind: 'stepOut', word: 'out', Icon: ArrowUpFromDot, tip: 'Finish this call (Shift+F8)' },
] as const;

/** Gives the handler that moves the run and brings the board into view. */
function shown<Args extends unknown[]>(move: (...args: Args) => void, ...args: Args): () => void {
  return () => {
    move(...args);
    reveal('.scene');
  };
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
      <span class="readout" style={{ minWidth: `${2 * formatNumber(last).length + 2}ch` }}>
        {formatNumber(at)} / {formatNumber(last)}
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
        aria-valuetext={`${count(speed.value, 'step')} a second`}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed.value)}
        onInput={({ currentTarget }) => (speed.value = SPEEDS[currentTarget.valueAsNumber])}
      />
      <span class="readout">{speed.value < 1000 ? speed.value : `${speed.value / 1000}k`}/s</span>
    </div>
  );
}

function CallSteps(): JSX.Element {
  return (
    <div class="call-steps">
      {CALL_STEPS.map(({ kind, word, Icon, tip }) => (
        <Button
          key={kind}
          icon={Icon}
          aria-label={`Step ${word}`}
          title={tip}
          disabled={!run.value}
          onClick={shown(stepCall, kind)}
        >
          {word}
        </Button>
      ))}
    </div>
  );
}

export function Transport(): JSX.Element {
  const atStart = isAtStart.value || !run.value;
  const atEnd = step.value >= lastStep.value;
  return (
    <div class="transport" role="group" aria-label="Playback">
      <Scrubber />
      <div class="buttons">
        <Button
          icon={ChevronFirst}
          label="To the start"
          disabled={atStart}
          onClick={shown(seek, 0)}
        />
        <Button
          icon={StepBack}
          label="Step back"
          title="Step back (Ctrl+,)"
          disabled={atStart}
          onClick={shown(stepBy, -1)}
        />
        <Button
          icon={isPlaying.value ? Pause : Play}
          class="primary"
          title="Ctrl+Enter"
          disabled={!run.value}
          once
          onClick={shown(togglePlay)}
        >
          {isPlaying.value ? 'Pause' : 'Run'}
        </Button>
        <Button
          icon={StepForward}
          label="Step forward"
          title="Step forward (Ctrl+.)"
          disabled={atEnd}
          onClick={shown(stepBy, 1)}
        />
        <Button
          icon={ChevronLast}
          label="To the end"
          disabled={atEnd}
          onClick={shown(seek, lastStep.value)}
        />
      </div>
      <Speed />
      <CallSteps />
    </div>
  );
}
