// Export and import.
import { signal } from '@preact/signals';
import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../shell/controls.js';
import { download, OpenFile } from '../shell/files.js';
import { reveal } from '../shell/focus.js';
import { describeError } from '../shell/notices.js';
import { count } from '../shell/words.js';
import { askToKeep, isKept, store } from '../store/browser.js';
import { formatProgress, MAX_MEGABYTES, parseProgress } from '../store/file.js';
import { isSetting } from '../store/migrate.js';

const outcome = signal('');

function report(text: string): void {
  outcome.value = text;
  reveal('#progress [role=status]');
}

async function exportProgress(): Promise<void> {
  askToKeep();
  try {
    const records = await store.export();
    if (records.length === 0) throw new Error('There is none in this browser yet.');
    const settings = Object.entries<string>(localStorage).filter(([key]) => isSetting(key));
    // Sweden writes a date as 2027-03-10.
    const name = `kit-progress-${new Date().toLocaleDateString('sv')}.json`;
    const file = formatProgress({ records, settings: Object.fromEntries(settings) });
    download(name, file);
    report(`Exported as ${name}.`);
  } catch (error) {
    report(`Could not export your progress. ${describeError(error)}`);
  }
}

async function importProgress(bytes: Uint8Array, name: string): Promise<void> {
  outcome.value = '';
  const { records, settings } = parseProgress(bytes);
  const added = await store.import(records).catch((cause: unknown) => {
    throw new Error(
      `This browser could not store it, so nothing was changed. ${describeError(cause)}`,
    );
  });
  for (const [key, text] of Object.entries(settings)) {
    if (localStorage.getItem(key) !== null) continue;
    localStorage.setItem(key, text);
    // This tab's own copy would hide it.
    sessionStorage.removeItem(key);
  }
  report(
    added > 0
      ? `Imported ${count(added, 'item')} from ${name}.`
      : `This browser has all of ${name} already. What you deleted since is in Recently deleted.`,
  );
}

export function ProgressPanel(): JSX.Element {
  return (
    <section id="progress" class="panel stack" aria-labelledby="progress-title">
      <h2 id="progress-title">Your progress</h2>
      <p class="muted">
        Your programs, levels, games, streaks and islands are in this browser alone. Export them as
        one file to keep a copy, or to go on elsewhere. An import only adds: where both sides have
        worked on one thing, the later work shows, and the other is among its earlier versions.
      </p>
      <div class="row">
        <Button icon={Download} once onClick={exportProgress}>
          Export
        </Button>
        <OpenFile icon={Upload} maxMegabytes={MAX_MEGABYTES} onOpen={importProgress}>
          Import
        </OpenFile>
      </div>
      <p role="status">{outcome}</p>
      <p class="muted">
        {isKept.value
          ? 'This browser has agreed to keep your progress until you clear its data.'
          : 'This browser may erase your progress when it is short of room, or after a long absence.'}
      </p>
    </section>
  );
}
