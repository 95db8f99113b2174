import { useComputed, useSignal } from '@preact/signals';
import { decodeText } from '@kit/h-lang';
import {
  createLevel,
  LIMITS,
  HerbertError,
  parseLevel,
  type Level,
  type LevelFormat,
} from '@kit/herbert-grid';
import { CircleX, FolderOpen, Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { OpenFile } from '../../shell/files.js';
import { describeError } from '../../shell/notices.js';
import { Board } from '../board/board.js';
import { squaresOf } from '../board/shapes.js';
import { closeDialog } from '../state/dialogs.js';
import { importLevel, titleOf } from '../state/library.js';
import { openPuzzle } from '../state/session.js';
import { counted } from '../wording.js';
import { FORMAT_NAMES } from './formats.js';

/** Far above any level file. A longer text would make the text box crawl. */
const MAX_SHOWN_LENGTH = 100_000;

type Reading =
  | { readonly level: Level; readonly warnings: readonly string[] }
  | { readonly error: string; readonly isAmbiguous: boolean };

function read(text: string, format: LevelFormat | undefined, fileName: string): Reading {
  const warnings: string[] = [];
  try {
    const level = parseLevel(text, { format, onWarning: (warning) => warnings.push(warning) });
    const fallback = fileName.replace(/\.\w+$/, '').slice(0, LIMITS.title) || null;
    return { level: createLevel({ ...level, title: level.title ?? fallback }), warnings };
  } catch (error) {
    const isAmbiguous = error instanceof HerbertError && error.code === 'ambiguous-format';
    return { error: describeError(error), isAmbiguous };
  }
}

function Summary({ level, warnings }: Extract<Reading, { level: Level }>): JSX.Element {
  const { width, height, byteLimit } = level;
  return (
    <div class="illustrated">
      <Board level={level} />
      <div class="stack">
        <h3>{titleOf(level)}</h3>
        <p class="muted">
          {width} by {height}, {counted(squaresOf(level, 'white').length, 'white pad')},{' '}
          {byteLimit === null ? 'no byte limit' : `at most ${counted(byteLimit, 'byte')}`}
        </p>
        {warnings.slice(0, 3).map((warning) => (
          <p class="aside warning" key={warning}>
            <TriangleAlert /> {warning}
          </p>
        ))}
        <button
          type="button"
          class="primary"
          onClick={() => {
            openPuzzle(importLevel(level));
            closeDialog();
          }}
        >
          <Play /> Play this level
        </button>
      </div>
    </div>
  );
}

export function OpenLevel(): JSX.Element {
  const text = useSignal('');
  const fileName = useSignal('');
  const format = useSignal<LevelFormat | undefined>(undefined);
  const reading = useComputed(() =>
    text.value.trim() || fileName.value ? read(text.value, format.value, fileName.value) : null,
  ).value;
  const isShown = text.value.length <= MAX_SHOWN_LENGTH;
  return (
    <Dialog title="Open a level" onClose={closeDialog}>
      <div class="stack">
        <div class="row spread">
          <OpenFile
            maxMegabytes={20}
            onOpen={(bytes, name) => {
              text.value = decodeText(bytes);
              fileName.value = name;
              format.value = undefined;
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
            onInput={({ currentTarget: { value } }) => {
              text.value = value;
              if (!value) fileName.value = '';
            }}
          />
        </label>
        {reading && 'level' in reading && <Summary {...reading} />}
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
