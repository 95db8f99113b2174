// The run as one works it out on paper.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { Rewriting as Lines } from '@kit/h-lang';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { askRunner, createQueue, failure, run } from '../state/runner.js';

const FIRST_LINES = 50;
const MOST_LINES = 800;

const ENDINGS: Record<Lines['status'], string> = {
  finished: 'No call is left.',
  truncated: 'And so on.',
  overflow: 'Here a number passes 255, which ends the run.',
  exhausted: 'Here the program has called or grown too much without moving.',
};

const enqueue = createQueue();

export function Rewriting(): JSX.Element {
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
