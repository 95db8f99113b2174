import { useSignal, useSignalEffect } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, Checkbox } from '../../shell/controls.js';
import { CopyButton } from '../../shell/copy-button.js';
import { Dialog, opener } from '../../shell/dialog.js';
import { puzzle } from '../state/library.js';
import { formatLink } from '../state/link.js';
import { draft, isBlank } from '../state/program.js';
import { rules } from '../state/session.js';
import { ExportLevel } from './export.js';

export function Share(): JSX.Element {
  const withProgram = useSignal(!isBlank.value);
  const address = useSignal('');
  useSignalEffect(() => {
    const { id, level, number } = puzzle.value;
    const program = withProgram.value ? draft.value : null;
    let isCurrent = true;
    address.value = '';
    void formatLink({ level: number ? id : level, rules: rules.value, program }).then((link) => {
      if (isCurrent) address.value = new URL(link, location.href).href;
    });
    return () => {
      isCurrent = false;
    };
  });
  return (
    <Dialog title="Share">
      <p class="muted">The level and the rules travel in the link itself. Nothing is uploaded.</p>
      <Checkbox
        checked={withProgram.value}
        disabled={isBlank.value}
        onChange={(checked) => (withProgram.value = checked)}
      >
        Include my program
      </Checkbox>
      <input
        aria-label="Link"
        readOnly
        value={address.value}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
        }}
      />
      <div class="row">
        <CopyButton class="primary" text={address.value} label="Copy the link" />
        <Button icon={Download} onClick={opener(<ExportLevel />)}>
          Export as a file
        </Button>
      </div>
    </Dialog>
  );
}
