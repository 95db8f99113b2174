import { useSignal } from '@preact/signals';
import { Download, FolderOpen, Sheet, Sprout, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { OpenFile } from '../../shell/files.js';
import { PRESET_TITLES, presetOf } from '../kinds.js';
import { saveCsv, saveSnapshot } from '../run/export.js';
import { PAGE_LIMITS } from '../run/launch.js';
import { goBack, openSnapshot } from '../run/session.js';
import { canGoBack, type World } from '../run/state.js';
import { SettingsDialog } from '../settings/dialog.js';

export function Heading({ world }: { readonly world: World }): JSX.Element {
  const editing = useSignal(false);
  const { config, seed } = world;
  const preset = presetOf(config);
  return (
    <div class="heading row">
      <h1>Island</h1>
      <p class="muted">
        {preset ? PRESET_TITLES[preset] : 'Custom'} · {config.width} × {config.height} cells · seed{' '}
        <code>{seed}</code>
      </p>
      <div class="row actions">
        {canGoBack.value && (
          <button type="button" class="plain back" aria-label="Previous island" onClick={goBack}>
            <Undo2 /> <span>Previous island</span>
          </button>
        )}
        <button type="button" onClick={() => (editing.value = true)}>
          <Sprout /> New island
        </button>
        <button
          type="button"
          title="Save a snapshot as a file"
          onClick={() => void saveSnapshot(world)}
        >
          <Download /> Save
        </button>
        <OpenFile maxMegabytes={PAGE_LIMITS.fileMegabytes} onOpen={openSnapshot}>
          <FolderOpen /> Load
        </OpenFile>
        <button type="button" title="Export the history" onClick={() => void saveCsv(world)}>
          <Sheet /> CSV
        </button>
      </div>
      {editing.value && <SettingsDialog world={world} onClose={() => (editing.value = false)} />}
    </div>
  );
}
