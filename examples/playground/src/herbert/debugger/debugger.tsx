// Where the program is: its calls, or its rewriting.
import type { Rewriting as Lines } from '@kit/h-lang';
import { computed, signal, useSignal, useSignalEffect } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { bind, Button, Segmented } from '../../shell/controls.js';
import { media } from '../../shell/media.js';
import { count, formatNumber } from '../../shell/words.js';
import { isBuilding } from '../state/library.js';
import { isStepping, still } from '../state/player.js';
import { preview } from '../state/preview.js';
import { askRunner, createQueue, failure, run } from '../state/runner.js';
import { isPlaying } from '../state/session.js';
import type { Still } from '../workers/run.worker.js';
import { CallStack } from './call-stack.js';
import './debugger.css';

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
        <Segmented label="Show" options={VIEWS} {...bind(view)} />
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

const FIRST_LINES = 50;
const MOST_LINES = 800;

const ENDINGS: Record<Lines['status'], string> = {
  finished: 'No call is left.',
  truncated: 'And so on.',
  overflow: 'Here a number passes 255, which ends the run.',
  exhausted: 'Here the program has called or grown too much without moving.',
};

const enqueue = createQueue();

/** The run as one works it out on paper. */
function Rewriting(): JSX.Element {
  const maxLines = useSignal(FIRST_LINES);
  const rewriting = useSignal<Lines | null>(null);
  useSignalEffect(() => {
    const [asked, most] = [run.value, maxLines.value];
    if (!asked) return;
    enqueue(async () => {
      rewriting.value = await askRunner((runner) => runner.rewrite(asked, most));
    });
  });
  const shown = run.value && rewriting.value;
  return (
    <div class="sheet" role="group" aria-label="Rewriting" tabIndex={0}>
      <p class="muted">
        {run.value
          ? (failure.value ?? 'Each line replaces the first call of the line above by its body.')
          : 'A program that can run is worked out here, call by call.'}
      </p>
      {shown && (
        <>
          <ol class="rewriting">
            {shown.lines.map((line, index) => (
              <li key={index}>
                <code>{line}</code>
              </li>
            ))}
          </ol>
          <p class="row spread muted">
            {ENDINGS[shown.status]}
            {shown.lines.length === maxLines.value && maxLines.value < MOST_LINES && (
              <Button class="small" onClick={() => (maxLines.value *= 4)}>
                More lines
              </Button>
            )}
          </p>
        </>
      )}
    </div>
  );
}
