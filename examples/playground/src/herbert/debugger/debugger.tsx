// Where the program is: its calls, or its rewriting.
import { computed, signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { media } from '../../shell/media.js';
import { count, formatNumber } from '../../shell/numbers.js';
import { Button, Segmented } from '../../shell/controls.js';
import { isBuilding } from '../state/library.js';
import { isStepping, still } from '../state/player.js';
import { preview } from '../state/preview.js';
import { isPlaying } from '../state/session.js';
import type { Still } from '../workers/run.worker.js';
import { CallStack } from './call-stack.js';
import './debugger.css';
import { Rewriting } from './rewriting.js';

const VIEWS = { stack: 'Call stack', rewriting: 'Rewriting' };
const COMMANDS = { s: 's · step', l: 'l · turn left', r: 'r · turn right' };

const view = signal<keyof typeof VIEWS>('stack');

const isSmallScreen = media('(width < 800px), (height < 640px)');

/** Where its own place is off the screen, it shares the board's while the player steps. */
export const isBesideBoard = computed(
  () => isStepping.value && (isSmallScreen.value || isBuilding.value),
);

function describePlace({ call, command, isPastCommand }: Still): string {
  if (call) return `before a call of ${call.procedure}`;
  return command && !isPastCommand ? COMMANDS[command] : 'the end';
}

function Place({ moment }: { readonly moment: Still }): JSX.Element {
  return (
    <>
      <span class="badge command">{describePlace(moment)}</span>
      {moment.atBreakpoint && <span class="badge stop">Breakpoint</span>}
      <span class="badge pads">
        {formatNumber(moment.pressed)} / {count(preview.value?.total ?? 0, 'pad')}
      </span>
    </>
  );
}

export function Debugger(): JSX.Element {
  const moment = still.value;
  return (
    <section class={isBesideBoard.value ? 'debugger' : 'panel debugger'} aria-label="Debugger">
      <div class="views">
        <Segmented
          label="Show"
          options={VIEWS}
          value={view.value}
          onChange={(chosen) => (view.value = chosen)}
        />
        {isBesideBoard.value && (
          <Button
            icon={X}
            label="Show the board alone"
            onClick={() => (isStepping.value = false)}
          />
        )}
      </div>
      <p class="place" aria-live={isPlaying.value ? 'off' : 'polite'} aria-atomic>
        {moment && <Place moment={moment} />}
      </p>
      {view.value === 'stack' ? <CallStack moment={moment} /> : <Rewriting />}
    </section>
  );
}
