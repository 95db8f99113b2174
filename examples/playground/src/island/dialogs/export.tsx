import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../shell/dialog.js';
import { count } from '../../shell/numbers.js';
import { commandFor, saveCsv, saveScenario, saveSettings } from '../run/export.js';
import { pause } from '../run/playback.js';
import { digest, frame, type World } from '../run/state.js';

interface ExportProps {
  readonly world: World;
  readonly onClose: () => void;
}

export function ExportDialog({ world, onClose }: ExportProps): JSX.Element {
  // The command and the digest are those of one tick.
  useLayoutEffect(pause, []);
  const words = commandFor(world, frame.value?.stats.tick ?? 0).split(/(?<= )/);
  const file = (label: string, save: (world: World) => unknown): JSX.Element => (
    <button type="button" onClick={() => save(world)}>
      <Download /> {label}
    </button>
  );
  return (
    <Dialog title="Export" onClose={onClose}>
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
        </div>
        <pre>
          {words.map((word, i) => (
            <span key={i}>{word}</span>
          ))}
        </pre>
        <p class="muted">
          It ends with the same digest as here: <code>{digest.value ?? '…'}</code>
        </p>
      </div>
    </Dialog>
  );
}
