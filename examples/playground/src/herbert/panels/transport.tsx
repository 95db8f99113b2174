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
import { Button, Input } from '../../shell/controls.js';
import { revealing } from '../../shell/focus.js';
import { count, formatNumber } from '../../shell/words.js';
import { isAtStart, lastStep, seek, stepBy, stepCall, togglePlay } from '../state/player.js';
import { run } from '../state/runner.js';
import { isPlaying, speed, SPEEDS, step } from '../state/session.js';
import './transport.css';

const CALL_STEPS = [
  {
    kind: 'stepInto',
    word: 'into',
    icon: ArrowDownToDot,
    title: 'To the next call or command (F8)',
  },
  { kind: 'stepOver', word: 'over', icon: RedoDot, title: 'Run the next call as one step (F10)' },
  { kind: 'stepOut', word: 'out', icon: ArrowUpFromDot, title: 'Finish this call (Shift+F8)' },
] as const;

/** The props of a button that moves the run and brings the board into view. */
function moving(move: () => void, isBarred = false): { disabled: boolean; onClick: () => void } {
  return { disabled: isBarred || !run.value, onClick: revealing('.scene', move) };
}

export function Transport(): JSX.Element {
  const last = lastStep.value;
  const at = Math.min(step.value, last);
  const toStart = moving(seek.bind(null, 0), isAtStart.value);
  const back = moving(stepBy.bind(null, -1), isAtStart.value);
  const forth = moving(stepBy.bind(null, 1), at === last);
  const toEnd = moving(seek.bind(null, last), at === last);
  return (
    <div class="transport" role="group" aria-label="Playback">
      <div class="scrubber">
        <Input
          type="range"
          aria-label="Position in the run"
          aria-valuetext={`Step ${at} of ${last}`}
          max={last}
          value={`${at}`}
          disabled={last === 0}
          onChange={(to) => {
            seek(Number(to));
          }}
        />
        <span class="readout" style={{ minWidth: `${2 * formatNumber(last).length + 2}ch` }}>
          {formatNumber(at)} / {formatNumber(last)}
        </span>
      </div>
      <div class="buttons">
        <Button icon={ChevronFirst} label="To the start" {...toStart} />
        <Button icon={StepBack} label="Step back" title="Step back (Ctrl+,)" {...back} />
        <Button
          icon={isPlaying.value ? Pause : Play}
          class="primary"
          title="Ctrl+Enter"
          once
          {...moving(togglePlay)}
        >
          {isPlaying.value ? 'Pause' : 'Run'}
        </Button>
        <Button icon={StepForward} label="Step forward" title="Step forward (Ctrl+.)" {...forth} />
        <Button icon={ChevronLast} label="To the end" {...toEnd} />
      </div>
      <div class="speed" title="Speed, in steps a second">
        <Gauge />
        <Input
          type="range"
          aria-label="Speed"
          aria-valuetext={`${count(speed.value, 'step')} a second`}
          max={SPEEDS.length - 1}
          value={`${SPEEDS.indexOf(speed.value)}`}
          onChange={(index) => (speed.value = SPEEDS[Number(index)])}
        />
        <span class="readout">{speed.value < 1000 ? speed.value : `${speed.value / 1000}k`}/s</span>
      </div>
      <div class="call-steps">
        {CALL_STEPS.map(({ kind, word, ...looks }) => (
          <Button
            key={kind}
            {...looks}
            aria-label={`Step ${word}`}
            {...moving(stepCall.bind(null, kind))}
          >
            {word}
          </Button>
        ))}
      </div>
    </div>
  );
}
