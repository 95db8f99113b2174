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
import { reveal } from '../../shell/focus.js';
import { count, formatNumber } from '../../shell/numbers.js';
import { isAtStart, lastStep, seek, stepBy, stepCall, togglePlay } from '../state/player.js';
import { run } from '../state/runner.js';
import { isPlaying, speed, SPEEDS, step } from '../state/session.js';
import { IconButton } from './icon-button.js';
import './transport.css';

const CALL_STEPS = [
  { kind: 'stepInto', word: 'into', Icon: ArrowDownToDot, tip: 'To the next call or command (F8)' },
  { kind: 'stepOver', word: 'over', Icon: RedoDot, tip: 'Run the next call as one step (F10)' },
  { kind: 'stepOut', word: 'out', Icon: ArrowUpFromDot, tip: 'Finish this call (Shift+F8)' },
] as const;

/** On a phone, typing scrolls the board and the call stack off the screen. */
function showRun(): void {
  reveal('.scene');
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
    <div class="call-steps" data-repeat>
      {CALL_STEPS.map(({ kind, word, Icon, tip }) => (
        <button
          type="button"
          key={kind}
          aria-label={`Step ${word}`}
          title={tip}
          aria-disabled={!run.value}
          onClick={() => {
            stepCall(kind);
            showRun();
          }}
        >
          <Icon /> <span>{word}</span>
        </button>
      ))}
    </div>
  );
}

export function Transport(): JSX.Element {
  const atStart = isAtStart.value || !run.value;
  const atEnd = step.value >= lastStep.value;
  const by = (steps: 1 | -1) => (): void => {
    stepBy(steps);
    showRun();
  };
  const to = (target: number) => (): void => {
    seek(target);
  };
  return (
    <div class="transport" role="group" aria-label="Playback">
      <Scrubber />
      <div class="buttons">
        <IconButton icon={ChevronFirst} label="To the start" disabled={atStart} onClick={to(0)} />
        <IconButton
          icon={StepBack}
          label="Step back"
          keys="Ctrl+,"
          repeats
          disabled={atStart}
          onClick={by(-1)}
        />
        <button
          type="button"
          class="primary"
          title="Ctrl+Enter"
          aria-disabled={!run.value}
          onClick={() => {
            togglePlay();
            showRun();
          }}
        >
          {isPlaying.value ? <Pause /> : <Play />}
          {isPlaying.value ? 'Pause' : 'Run'}
        </button>
        <IconButton
          icon={StepForward}
          label="Step forward"
          keys="Ctrl+."
          repeats
          disabled={atEnd}
          onClick={by(1)}
        />
        <IconButton
          icon={ChevronLast}
          label="To the end"
          disabled={atEnd}
          onClick={to(lastStep.value)}
        />
      </div>
      <Speed />
      <CallSteps />
    </div>
  );
}
