import { useComputed, useSignal } from '@preact/signals';
import { decodeText } from '@kit/h-lang';
import type { LevelFormat } from '@kit/herbert-grid';
import { CircleX, FolderOpen } from 'lucide-preact';
import type { JSX, TargetedInputEvent } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { OpenFile } from '../../shell/files.js';
import { reveal } from '../../shell/focus.js';
import { closeDialog } from '../state/dialogs.js';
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

  /** A mend to the text keeps the level's name and format. A text in its place does not. */
  function onBeforeInput({ currentTarget }: TargetedInputEvent<HTMLTextAreaElement>): void {
    const { value, selectionStart, selectionEnd } = currentTarget;
    const isKept = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() !== '';
    if (reading && !isKept) startAfresh();
  }

  return (
    <Dialog title="Open a level" onClose={closeDialog}>
      <div class="stack">
        <div class="row spread">
          <OpenFile
            maxMegabytes={20}
            onOpen={(bytes, name) => {
              text.value = decodeText(bytes);
              startAfresh(name);
              reveal('.level-summary');
            }}
          >
            <FolderOpen /> Choose a file
          </OpenFile>
          <select
            aria-label="Format"
            value={format.value ?? ''}
            onChange={({ currentTarget: { value } }) =>
              (format.value = value ? (value as LevelFormat) : undefined)
            }
          >
            <option value="">Detect the format</option>
            {Object.entries(FORMAT_NAMES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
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
            <p class="aside error" role="alert">
              <CircleX /> {reading.error}
            </p>
            {reading.isAmbiguous && (
              <div class="row">
                <button type="button" onClick={() => (format.value = 'uherbert')}>
                  * is a gray pad
                </button>
                <button type="button" onClick={() => (format.value = 'herbert-python')}>
                  * is a wall
                </button>
              </div>
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
