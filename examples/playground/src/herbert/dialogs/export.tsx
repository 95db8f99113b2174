import { useSignal } from '@preact/signals';
import { drawSvg, formatLevel, type LevelFormat } from '@kit/herbert-grid';
import { CircleX, Download, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { download } from '../../shell/files.js';
import { describeError } from '../../shell/notices.js';
import { Segmented } from '../../shell/segmented.js';
import { isDark } from '../../shell/theme.js';
import { closeDialog } from '../state/dialogs.js';
import { puzzle, titleOf } from '../state/library.js';
import { preview } from '../state/preview.js';
import { FORMAT_NAMES } from '../wording.js';
import { CopyButton } from './copy-button.js';
import { exportWarnings } from './level-files.js';
import { Warnings } from './warnings.js';

interface LevelFileProps {
  readonly format: LevelFormat;
  readonly title: boolean;
}

function LevelFile(options: LevelFileProps): JSX.Element {
  const { level } = puzzle.value;
  const words = titleOf(level)
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  const name = words?.join('-').slice(0, 60) ?? 'level';
  let text: string;
  try {
    text = formatLevel(level, { format: options.format, title: options.title });
  } catch (error) {
    return (
      <p class="aside error" role="alert">
        <CircleX /> {describeError(error)}
      </p>
    );
  }

  function downloadPicture(): void {
    const theme = isDark.value ? 'dark' : 'light';
    const picture = drawSvg(level, { scene: preview.value ?? undefined, theme });
    download(`${name}.svg`, picture, 'image/svg+xml');
  }

  return (
    <>
      <Warnings texts={exportWarnings(level, options.format)} />
      <textarea class="level-text" aria-label="Level file" wrap="off" readOnly value={text} />
      <div class="row">
        <CopyButton text={text} label="Copy" />
        <button
          type="button"
          onClick={() => {
            download(`${name}.txt`, text);
          }}
        >
          <Download /> Download
        </button>
        <button type="button" onClick={downloadPicture}>
          <Image /> Picture
        </button>
      </div>
    </>
  );
}

export function ExportLevel(): JSX.Element {
  const facesUp = puzzle.value.level.start.heading === 'up';
  const format = useSignal<LevelFormat>(facesUp ? 'uherbert' : 'herbert-python');
  const withTitle = useSignal(false);
  return (
    <Dialog title="Export the level" onClose={closeDialog}>
      <div class="stack">
        <Segmented
          label="Format"
          options={FORMAT_NAMES}
          value={format.value}
          onChange={(chosen) => (format.value = chosen)}
        />
        <label class="row">
          <input
            type="checkbox"
            checked={withTitle.value}
            onChange={({ currentTarget }) => (withTitle.value = currentTarget.checked)}
          />
          Title on top <span class="muted">(not for other apps)</span>
        </label>
        <LevelFile format={format.value} title={withTitle.value} />
      </div>
    </Dialog>
  );
}
