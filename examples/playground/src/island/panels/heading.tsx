import { useSignal } from '@preact/signals';
import { Download, FolderOpen, Library, Share, Sprout } from 'lucide-preact';
import type { JSX } from 'preact';
import { OpenFile } from '../../shell/files.js';
import { ExportDialog } from '../dialogs/export.js';
import { RunsDialog } from '../dialogs/runs.js';
import { saveRun } from '../run/export.js';
import { PAGE_LIMITS } from '../run/limits.js';
import { openFile } from '../run/open.js';
import type { World } from '../run/state.js';
import { SettingsDialog } from '../settings/dialog.js';
import { Lessons } from './lessons.js';

const DIALOGS = { settings: SettingsDialog, runs: RunsDialog, export: ExportDialog };

export function Heading({ world }: { readonly world: World }): JSX.Element {
  const dialog = useSignal<keyof typeof DIALOGS | undefined>(undefined);
  const Shown = dialog.value && DIALOGS[dialog.value];
  const { name, config, seed, lesson } = world;
  return (
    <div class="heading row">
      <h1>Island</h1>
      <p class="about muted">
        <strong>{name}</strong> ·{' '}
        <span>
          {config.width} × {config.height} cells
        </span>{' '}
        ·{' '}
        <span>
          seed <code>{seed}</code>
        </span>
      </p>
      <div class="row actions">
        <button type="button" onClick={() => (dialog.value = 'settings')}>
          <Sprout /> New island
        </button>
        <button type="button" onClick={() => (dialog.value = 'runs')}>
          <Library /> Runs
        </button>
        <button type="button" title="Save it with its history" onClick={() => void saveRun()}>
          <Download /> Save
        </button>
        <OpenFile maxMegabytes={PAGE_LIMITS.fileMegabytes} onOpen={openFile}>
          <FolderOpen /> Load
        </OpenFile>
        <button type="button" onClick={() => (dialog.value = 'export')}>
          <Share /> Export
        </button>
      </div>
      <Lessons />
      {lesson && <p class="question">{lesson.question}</p>}
      {Shown && <Shown world={world} onClose={() => (dialog.value = undefined)} />}
    </div>
  );
}
