import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { OpenFile } from '../../shell/files.js';
import { reveal } from '../../shell/focus.js';
import { isKept } from '../../shell/persistence.js';
import { UndoBar } from '../../shell/undo-bar.js';
import { MAX_MEGABYTES } from './file.js';
import { exportProgress, importProgress, outcome } from './transfer.js';

export function ProgressPanel(): JSX.Element {
  useEffect(() => {
    if (outcome.value) reveal('#progress [role=status]');
  }, [outcome.value]);
  return (
    <section id="progress" class="panel stack" aria-labelledby="progress-title">
      <h2 id="progress-title">Your progress</h2>
      <p class="muted">
        Your programs, levels, games, streaks and islands are in this browser alone. Export them as
        one file to keep a copy, or to go on elsewhere. An import adds to what is here.
      </p>
      <div class="row">
        <button type="button" onClick={() => void exportProgress()}>
          <Download /> Export
        </button>
        <OpenFile maxMegabytes={MAX_MEGABYTES} onOpen={importProgress}>
          <Upload /> Import
        </OpenFile>
        <UndoBar />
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
