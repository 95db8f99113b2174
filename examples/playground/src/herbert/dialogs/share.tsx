import { useSignal, useSignalEffect } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { closeDialog, openDialog } from '../state/dialogs.js';
import { puzzle } from '../state/library.js';
import { formatLink } from '../state/link.js';
import { draft, isBlank } from '../state/program.js';
import { rules } from '../state/session.js';
import { CopyButton } from './copy-button.js';

export function Share(): JSX.Element {
  const withProgram = useSignal(!isBlank.value);
  const address = useSignal('');
  useSignalEffect(() => {
    const { id, level, builtIn } = puzzle.value;
    const program = withProgram.value ? draft.value : null;
    let isCurrent = true;
    address.value = '';
    void formatLink({ level: builtIn ? id : level, rules: rules.value, program }).then((link) => {
      if (isCurrent) address.value = new URL(link, location.href).href;
    });
    return () => {
      isCurrent = false;
    };
  });
  return (
    <Dialog title="Share" onClose={closeDialog}>
      <div class="stack">
        <p class="muted">The level and the rules travel in the link itself. Nothing is uploaded.</p>
        <label class="row">
          <input
            type="checkbox"
            checked={withProgram.value}
            disabled={isBlank.value}
            onChange={({ currentTarget }) => (withProgram.value = currentTarget.checked)}
          />
          Include my program
        </label>
        <input
          aria-label="Link"
          readOnly
          value={address.value}
          onFocus={({ currentTarget }) => {
            currentTarget.select();
          }}
        />
        <div class="row">
          <CopyButton text={address.value} label="Copy the link" />
          <button type="button" onClick={() => (openDialog.value = 'export')}>
            <Download /> Export as a file
          </button>
        </div>
      </div>
    </Dialog>
  );
}
