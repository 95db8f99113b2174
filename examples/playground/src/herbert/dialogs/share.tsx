// The ways to pass a level on: as a file, a picture or a link.
import { drawSvg, formatLevel, type LevelFormat } from '@kit/herbert-grid';
import { useSignal, useSignalEffect } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { bind, Button, Choice, Segmented } from '../../shell/controls.js';
import { CopyButton } from '../../shell/copy-button.js';
import { Dialog, opener } from '../../shell/dialog.js';
import { SaveFile } from '../../shell/files.js';
import { describeError } from '../../shell/notices.js';
import { isDark } from '../../shell/theme.js';
import { Refusal, Warnings } from '../parts.js';
import { puzzle, titleOf } from '../state/library.js';
import { formatLink } from '../state/link.js';
import { preview } from '../state/preview.js';
import { draft, isBlank } from '../state/program.js';
import { rules } from '../state/session.js';
import { FORMAT_NAMES } from '../wording.js';

function LevelFile({ format, title }: { format: LevelFormat; title: boolean }): JSX.Element {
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

  const theme = isDark.value ? 'dark' : 'light';
  const picture = (): string => drawSvg(level, { scene: preview.value ?? undefined, theme });
  return (
    <>
      <Warnings texts={warnings} />
      <textarea class="level-text" aria-label="Level file" wrap="off" readOnly value={text} />
      <div class="row">
        <CopyButton class="primary" text={text} label="Copy" />
        <SaveFile name={`${name}.txt`} content={() => text} caption="Download" />
        <SaveFile name={`${name}.svg`} content={picture} caption="Picture" />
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
      <Segmented label="Format" options={FORMAT_NAMES} {...bind(format)} />
      <Choice {...bind(withTitle)}>
        Title on top <span class="muted">(not for other apps)</span>
      </Choice>
      <LevelFile format={format.value} title={withTitle.value} />
    </Dialog>
  );
}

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
      <Choice {...bind(withProgram)} disabled={isBlank.value}>
        Include my program
      </Choice>
      <input aria-label="Link" readOnly value={address.value} />
      <div class="row">
        <CopyButton class="primary" text={address.value} label="Copy the link" />
        <Button icon={Download} onClick={opener(<ExportLevel />)}>
          Export as a file
        </Button>
      </div>
    </Dialog>
  );
}
