import { createLevel, LIMITS, levelFromProgram, type Level } from '@kit/herbert-grid';
import { Download, Eraser, Redo2, RotateCw, Route, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Segmented } from '../../shell/segmented.js';
import { openDialog } from '../state/dialogs.js';
import { parsed } from '../state/program.js';
import { puzzle } from '../state/session.js';
import {
  beginStroke,
  cleared,
  edit,
  future,
  past,
  redo,
  resized,
  retitle,
  tool,
  turnRobot,
  undo,
} from '../state/workshop.js';
import { Obstacle } from './briefing.js';
import { IconButton } from './icon-button.js';
import { TOOLS } from '../board/tools.js';

interface FigureProps {
  readonly label: string;
  readonly value: number | null;
  readonly min?: number;
  readonly max?: number;
  /** What an empty field stands for. Without it, the field must be filled in. */
  readonly placeholder?: string;
  readonly apply: (level: Level, value: number | null) => Level;
}

function Figure({
  label,
  value,
  min = 1,
  max = LIMITS.figure,
  placeholder,
  apply,
}: FigureProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        {...{ min, max, placeholder }}
        required={!placeholder}
        value={value ?? ''}
        onChange={({ currentTarget: input }) => {
          if (!input.reportValidity()) return;
          edit((level) => apply(level, input.value === '' ? null : input.valueAsNumber));
        }}
      />
    </label>
  );
}

function drawPath(): void {
  const { program } = parsed.value;
  if (!program) return;
  edit(({ width, height, title, points }) =>
    createLevel({ ...levelFromProgram(program, { width, height }), title, points }),
  );
}

export function Workshop(): JSX.Element {
  const { level } = puzzle.value;
  return (
    <section class="panel stack workshop" aria-labelledby="workshop-heading">
      <div class="row spread">
        <h2 id="workshop-heading">Level editor</h2>
        <div class="row">
          <IconButton icon={Undo2} label="Undo" disabled={past.value.length === 0} onClick={undo} />
          <IconButton
            icon={Redo2}
            label="Redo"
            disabled={future.value.length === 0}
            onClick={redo}
          />
          <IconButton icon={RotateCw} label="Turn the robot" onClick={turnRobot} />
          <IconButton
            icon={Eraser}
            label="Clear the grid"
            onClick={() => {
              edit(cleared);
            }}
          />
        </div>
      </div>
      <Segmented
        label="Paint with"
        options={TOOLS}
        value={tool.value}
        onChange={(chosen) => (tool.value = chosen)}
      />
      <p class="muted" id="grid-keys">
        Click or drag on the grid. By keyboard: arrows move, <kbd>Space</kbd> paints,{' '}
        <kbd>Shift</kbd> with an arrow draws a line, and <kbd>1</kbd> to <kbd>5</kbd> pick a tool.
      </p>
      <div class="figures">
        <label class="field">
          Title
          <input
            maxLength={LIMITS.title}
            value={level.title ?? ''}
            onFocus={beginStroke}
            onInput={({ currentTarget }) => {
              retitle(currentTarget.value);
            }}
          />
        </label>
        <Figure
          label="Byte limit"
          placeholder="None"
          value={level.byteLimit}
          apply={(old, byteLimit) => createLevel({ ...old, byteLimit })}
        />
        <Figure
          label="Points"
          placeholder="1000"
          min={0}
          value={level.points}
          apply={(old, points) => createLevel({ ...old, points })}
        />
        <Figure
          label="Width"
          max={LIMITS.side}
          value={level.width}
          apply={(old, width) => resized(old, width ?? old.width, old.height)}
        />
        <Figure
          label="Height"
          max={LIMITS.side}
          value={level.height}
          apply={(old, height) => resized(old, old.width, height ?? old.height)}
        />
      </div>
      <Obstacle />
      <div class="row">
        <button type="button" class="primary" onClick={() => (openDialog.value = 'export')}>
          <Download /> Export
        </button>
        <button
          type="button"
          title="Replace the grid with pads along your program's path"
          disabled={!parsed.value.program}
          onClick={drawPath}
        >
          <Route /> Draw from my program
        </button>
        <button type="button" onClick={() => (openDialog.value = 'delete')}>
          <Trash2 /> Delete
        </button>
      </div>
    </section>
  );
}
