import { useSignal } from '@preact/signals';
import { drawSvg, formatLevel, type LevelFormat } from '@kit/herbert-grid';
import { Download, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { CopyButton } from '../../shell/copy-button.js';
import { Dialog } from '../../shell/dialog.js';
import { download } from '../../shell/files.js';
import { describeError } from '../../shell/notices.js';
import { Button, Checkbox, Segmented } from '../../shell/controls.js';
import { isDark } from '../../shell/theme.js';
import { Refusal, Warnings } from '../parts/aside.js';
import { puzzle, titleOf } from '../state/library.js';
import { preview } from '../state/preview.js';
import { FORMAT_NAMES } from '../wording.js';

interface LevelFileProps {
  readonly format: LevelFormat;
  readonly title: boolean;
}

function LevelFile({ format, title }: LevelFileProps): JSX.Element {
  const { level } = puzzle.value;
  const words = titleOf(level)
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  const name = words?.join('-').slice(0, 60) ?? 'level';
  const warnings: string[] = [];
  let text: string;
  try {
    text = formatLevel(level, { format, title, onWarning: (text) => warnings.push(text) });
  } catch (error) {
    return <Refusal text={describeError(error)} />;
  }

  function downloadPicture(): void {
    const theme = isDark.value ? 'dark' : 'light';
    const picture = drawSvg(level, { scene: preview.value ?? undefined, theme });
    download(`${name}.svg`, picture, 'image/svg+xml');
  }

  return (
    <>
      <Warnings texts={warnings} />
      <textarea class="level-text" aria-label="Level file" wrap="off" readOnly value={text} />
      <div class="row">
        <CopyButton class="primary" text={text} label="Copy" />
        <Button
          icon={Download}
          once
          onClick={() => {
            download(`${name}.txt`, text);
          }}
        >
          Download
        </Button>
        <Button icon={Image} once onClick={downloadPicture}>
          Picture
        </Button>
      </div>
    </>
  );
}

export function ExportLevel(): JSX.Element {
  const facesUp = puzzle.value.level.start.heading === 'up';
  const format = useSignal<LevelFormat>(facesUp ? 'uherbert' : 'herbert-python');
  const withTitle = useSignal(false);
  return (
    <Dialog title="Export the level">
      <Segmented
        label="Format"
        options={FORMAT_NAMES}
        value={format.value}
        onChange={(chosen) => (format.value = chosen)}
      />
      <Checkbox checked={withTitle.value} onChange={(checked) => (withTitle.value = checked)}>
        Title on top <span class="muted">(not for other apps)</span>
      </Checkbox>
      <LevelFile format={format.value} title={withTitle.value} />
    </Dialog>
  );
}
