import { useComputed, useSignal } from '@preact/signals';
import { decodeText } from '@kit/h-lang';
import type { LevelFormat } from '@kit/herbert-grid';
import { FolderOpen } from 'lucide-preact';
import type { JSX, TargetedInputEvent } from 'preact';
import { Button, Select } from '../../shell/controls.js';
import { Dialog } from '../../shell/dialog.js';
import { OpenFile } from '../../shell/files.js';
import { reveal } from '../../shell/focus.js';
import { Refusal } from '../panels/aside.js';
import { FORMAT_NAMES } from '../wording.js';
import { readLevelFile } from './level-files.js';
import { LevelSummary } from './level-summary.js';

/** Far above any level file. A longer text would make the text box crawl. */
const MAX_SHOWN_LENGTH = 100_000;

export function OpenLevel(): JSX.Element {
  const text = useSignal('');
  const fileName = useSignal('');
  const format = useSignal<LevelFormat | undefined>(undefined);
  /** Counts the levels that have been in the box, so that one does not get another's name. */
  const edition = useSignal(0);
  const reading = useComputed(() =>
    text.value.trim() || fileName.value ? readLevelFile(text.value, format.value) : null,
  ).value;
  const isShown = text.value.length <= MAX_SHOWN_LENGTH;

  function startAfresh(name = ''): void {
    fileName.value = name;
    format.value = undefined;
    edition.value++;
  }

  /** A fix to the text keeps the level's name and format. A text in its place does not. */
  function onBeforeInput({ currentTarget }: TargetedInputEvent<HTMLTextAreaElement>): void {
    const { value, selectionStart, selectionEnd } = currentTarget;
    const isKept = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() !== '';
    if (reading && !isKept) startAfresh();
  }

  return (
    <Dialog title="Open a level">
      <div class="row spread">
        <OpenFile
          icon={FolderOpen}
          maxMegabytes={20}
          onOpen={(bytes, name) => {
            text.value = decodeText(bytes);
            startAfresh(name);
            reveal('.level-summary');
          }}
        >
          Choose a file
        </OpenFile>
        <Select<LevelFormat | ''>
          label="Format"
          options={{ '': 'Detect the format', ...FORMAT_NAMES }}
          value={format.value ?? ''}
          onChange={(chosen) => (format.value = chosen || undefined)}
        />
      </div>
      <label class="field">
        Or paste a level
        <textarea
          class="level-text"
          wrap="off"
          spellcheck={false}
          placeholder={isShown ? '..o..\n.x*x.\n..u..\nmaxsize 10' : 'Too long to show.'}
          value={isShown ? text.value : ''}
          onBeforeInput={onBeforeInput}
          onPaste={() => {
            reveal('.level-summary');
          }}
          onInput={({ currentTarget: { value } }) => {
            text.value = value;
            if (!value) startAfresh();
          }}
        />
      </label>
      {reading && 'level' in reading && (
        <LevelSummary key={edition.value} {...reading} fileName={fileName.value} />
      )}
      {reading && 'error' in reading && (
        <>
          <Refusal text={reading.error} />
          {reading.isAmbiguous && (
            <div class="row">
              <Button onClick={() => (format.value = 'uherbert')}>* is a gray pad</Button>
              <Button onClick={() => (format.value = 'herbert-python')}>* is a wall</Button>
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}
