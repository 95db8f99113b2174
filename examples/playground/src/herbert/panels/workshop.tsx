// The level editor's tools and fields.
import { createLevel, LIMITS, type Level } from '@kit/herbert-grid';
import { useSignal } from '@preact/signals';
import { Download, Eraser, History, Redo2, RotateCw, Route, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { bind, Button, Choice, Input, Segmented } from '../../shell/controls.js';
import { opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { formatNumber } from '../../shell/words.js';
import { EarlierGrids } from '../dialogs/earlier.js';
import { ExportLevel } from '../dialogs/share.js';
import { Refusal } from '../parts.js';
import { cleared, DEFAULT_POINTS, drawnBy, resized, TOOLS } from '../state/grids.js';
import { puzzle } from '../state/library.js';
import { parsed } from '../state/program.js';
import {
  beginStroke,
  deleteLevel,
  edit,
  redo,
  retitle,
  steps,
  swipePaints,
  tool,
  turnRobot,
  undo,
} from '../state/workshop.js';
import { Obstacle } from './briefing.js';

const FIELDS = [
  { key: 'byteLimit', label: 'Byte limit', min: 1, max: LIMITS.figure, placeholder: 'None' },
  { key: 'points', label: 'Points', min: 0, max: LIMITS.figure, placeholder: `${DEFAULT_POINTS}` },
  { key: 'width', label: 'Width', min: 1, max: LIMITS.side, required: true },
  { key: 'height', label: 'Height', min: 1, max: LIMITS.side, required: true },
] as const;

function Fields(): JSX.Element {
  const { level } = puzzle.value;
  const refusal = useSignal('');

  /** A refused number gives way to the old one, so a field never shows what is not so. */
  const change =
    (key: (typeof FIELDS)[number]['key'], label: string) =>
    (event: Event): void => {
      const input = event.currentTarget as HTMLInputElement;
      if (!input.validity.valid) {
        input.value = String(level[key] ?? '');
        refusal.value = `${label} must be a whole number from ${input.min} to ${formatNumber(Number(input.max))}, so it stays as it was.`;
        reveal('.workshop .error');
        return;
      }
      refusal.value = '';
      const next: Level = { ...level, [key]: input.value ? input.valueAsNumber : null };
      const { width, height, byteLimit, points } = next;
      const loss = width < level.width || height < level.height ? 'Cut the grid of' : undefined;
      edit(() => createLevel({ ...resized(level, width, height), byteLimit, points }), loss);
    };

  return (
    <>
      <div class="figures">
        <Input
          caption="Title"
          maxLength={LIMITS.title}
          value={level.title ?? ''}
          onFocus={beginStroke}
          onChange={retitle}
        />
        {FIELDS.map(({ key, label, ...limits }) => (
          <label class="field" key={key}>
            {label}
            <input
              type="number"
              {...limits}
              value={level[key] ?? ''}
              onChange={change(key, label)}
            />
          </label>
        ))}
      </div>
      {refusal.value && <Refusal text={refusal.value} />}
    </>
  );
}

export function Workshop(): JSX.Element {
  const { program } = parsed.value;
  const wipe = (change: (level: Level) => Level, loss: string) => (): void => {
    edit(change, loss);
    reveal('.stage');
  };
  return (
    <section class="panel stack workshop" aria-labelledby="workshop-heading">
      <div class="row">
        <h2 id="workshop-heading">Level editor</h2>
        <Button icon={Undo2} label="Undo" disabled={steps.value.undo.length === 0} onClick={undo} />
        <Button icon={Redo2} label="Redo" disabled={steps.value.redo.length === 0} onClick={redo} />
      </div>
      <Segmented label="Paint with" options={TOOLS} {...bind(tool)} />
      <Choice class="row for-touch" {...bind(swipePaints)}>
        A swipe paints, as a tap does
      </Choice>
      <p class="muted for-mouse" id="grid-keys">
        Click or drag on the grid. By keyboard: arrows move, <kbd>Space</kbd> paints,{' '}
        <kbd>Shift</kbd> with an arrow draws a line, and <kbd>1</kbd> to <kbd>5</kbd> pick a tool.
      </p>
      <div class="row">
        <Button icon={RotateCw} class="small" onClick={turnRobot}>
          Turn the robot
        </Button>
        <Button icon={Eraser} class="small" once onClick={wipe(cleared, 'Cleared the grid of')}>
          Clear the grid
        </Button>
        <Button
          icon={Route}
          class="small"
          title="Replace the grid with pads along your program's path"
          disabled={!program}
          once
          onClick={wipe(
            (level) => (program ? drawnBy(level, program) : level),
            'Drew over the grid of',
          )}
        >
          Draw from my program
        </Button>
      </div>
      <Fields />
      <div class="row">
        <Button icon={Download} class="primary" onClick={opener(<ExportLevel />)}>
          Export
        </Button>
        <Button icon={History} onClick={opener(<EarlierGrids />)}>
          Earlier versions
        </Button>
        <Button icon={Trash2} once onClick={deleteLevel}>
          Delete
        </Button>
      </div>
      <Obstacle />
    </section>
  );
}
