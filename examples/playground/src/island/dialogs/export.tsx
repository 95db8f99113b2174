import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { Dialog } from '../../shell/dialog.js';
import { attempt } from '../../shell/notices.js';
import { count } from '../../shell/numbers.js';
import { commandFor, saveCsv, saveModule, saveScenario, saveSettings } from '../run/export.js';
import { pause } from '../run/playback.js';
import { currentWorld, digest, frame, type World } from '../run/state.js';

export function ExportDialog(): JSX.Element {
  // The command and the digest are those of one tick.
  useLayoutEffect(pause, []);
  const world = currentWorld();
  const source = world.code?.source;
  const words = commandFor(world, frame.value?.stats.tick ?? 0).split(/(?<= )/);
  const file = (label: string, save: (world: World) => unknown): JSX.Element => (
    <Button icon={Download} once onClick={() => attempt(() => save(world))}>
      {label}
    </Button>
  );
  return (
    <Dialog title="Export">
      <div class="stack export">
        <h3>The history, for a spreadsheet</h3>
        <div class="row">{file('CSV', saveCsv)}</div>
        <h3>The run, for the island command</h3>
        <p class="muted">
          The settings hold the seed, and the scenario holds{' '}
          {count(world.scenario.length, 'intervention')}.
        </p>
        <div class="row">
          {file('Settings', saveSettings)}
          {file('Scenario', saveScenario)}
          {source && file('Species', saveModule.bind(null, source))}
        </div>
        <pre>
          {words.map((word, i) => (
            <span key={i}>{word}</span>
          ))}
        </pre>
        <p class="muted">
          It prints every tick as CSV, and ends with the same digest as here:{' '}
          <code>{digest.value ?? '…'}</code>
        </p>
      </div>
    </Dialog>
  );
}
