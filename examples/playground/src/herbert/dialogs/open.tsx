import { decodeText } from '@kit/h-lang';
import { HerbertError, LIMITS, parseLevel, parsePack } from '@kit/herbert-grid';
import type { Level, LevelFormat } from '@kit/herbert-grid';
import { useComputed, useSignal } from '@preact/signals';
import { FolderOpen } from 'lucide-preact';
import type { JSX, TargetedInputEvent } from 'preact';
import { bind, Button, Select } from '../../shell/controls.js';
import { Dialog } from '../../shell/dialog.js';
import { OpenFile } from '../../shell/files.js';
import { reveal, revealing } from '../../shell/focus.js';
import { describeError } from '../../shell/notices.js';
import { Refusal } from '../parts.js';
import { FORMAT_NAMES } from '../wording.js';
import { LevelSummary, PackSummary, type Reading } from './summary.js';

/** Far above any level file. A longer text, or a binary file, would make the text box crawl. */
const MAX_SHOWN_LENGTH = 100_000;

const FORMATS = { '': 'Detect the format', ...FORMAT_NAMES };

type Content = Reading | { levels: Level[] } | { error: string; isAmbiguous: boolean };

function readLevelFile(text: string, format: LevelFormat | undefined, isPack = false): Content {
  try {
    if (isPack) return { levels: parsePack(text) };
    const found = { warnings: [] as string[], isHoj: false };
    const level = parseLevel(text, {
      format,
      onWarning: (warning) => found.warnings.push(warning),
      onFormat: (read) => (found.isHoj = read === 'hoj'),
    });
    return { level, ...found };
  } catch (error) {
    const code = error instanceof HerbertError && error.code;
    if (code === 'is-pack') return readLevelFile(text, format, true);
    return { error: describeError(error), isAmbiguous: code === 'ambiguous-format' };
  }
}

export function OpenLevel(): JSX.Element {
  const text = useSignal('');
  const fileName = useSignal('');
  const format = useSignal<LevelFormat | ''>('');
  /** Counts the levels that have been in the box, so that one does not get another's name. */
  const edition = useSignal(0);
  const reading = useComputed(() =>
    text.value.trim() || fileName.value
      ? readLevelFile(text.value, format.value || undefined)
      : null,
  ).value;
  const isShown = text.value.length <= MAX_SHOWN_LENGTH && !/[\0\ufffd]/.test(text.value);
  const stem = fileName.value.replace(/\.\w+$/, '').slice(0, LIMITS.title);

  function startAfresh(name = ''): void {
    fileName.value = name;
    format.value = '';
    edition.value++;
  }

  function open(bytes: Uint8Array, name: string): void {
    text.value = decodeText(bytes);
    startAfresh(name);
    reveal('.level-summary');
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
        <OpenFile icon={FolderOpen} maxMegabytes={20} onOpen={open}>
          Choose a file
        </OpenFile>
        <Select label="Format" options={FORMATS} {...bind(format)} />
      </div>
      <label class="field">
        Or paste a level or a pack
        <textarea
          class="level-text"
          wrap="off"
          spellcheck={false}
          placeholder={isShown ? '..o..\n.x*x.\n..u..\nmaxsize 10' : 'This file is not shown.'}
          value={isShown ? text.value : ''}
          onBeforeInput={onBeforeInput}
          onPaste={revealing('.level-summary')}
          onInput={({ currentTarget: { value } }) => {
            text.value = value;
            if (!value) startAfresh();
          }}
        />
      </label>
      {reading && 'level' in reading && (
        <LevelSummary key={edition.value} {...reading} stem={stem} />
      )}
      {reading && 'levels' in reading && <PackSummary levels={reading.levels} name={stem} />}
      {reading && 'error' in reading && <Refusal text={reading.error} />}
      {reading && 'error' in reading && reading.isAmbiguous && (
        <div class="row">
          <Button onClick={() => (format.value = 'uherbert')}>* is a gray pad</Button>
          <Button onClick={() => (format.value = 'herbert-python')}>* is a wall</Button>
        </div>
      )}
    </Dialog>
  );
}
