import { useSignal } from '@preact/signals';
import { createLevel, LIMITS, type Level } from '@kit/herbert-grid';
import { CircleX, Download, Eraser, RotateCw, Route, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { reveal } from '../../shell/focus.js';
import { ask } from '../../shell/question.js';
import { Segmented } from '../../shell/segmented.js';
import { UndoBar } from '../../shell/undo-bar.js';
import { TOOLS } from '../board/tools.js';
import { openDialog } from '../state/dialogs.js';
import { cleared, DEFAULT_POINTS, drawnBy, resized } from '../state/grids.js';
import { puzzle, titleOf } from '../state/library.js';
import { parsed } from '../state/program.js';
import {
  beginStroke,
  deleteLevel,
  edit,
  retitle,
  swipePaints,
  tool,
  turnRobot,
} from '../state/workshop.js';
import { FigureField } from './figure-field.js';
import { Obstacle } from './obstacle.js';

/** Changes the whole grid, and shows it. */
function redraw(name: string, change: (level: Level) => Level): void {
  edit(name, change);
  reveal('.stage');
}

/** It asks as well as offering undo, since undo ends with the tab. */
async function askToDelete(): Promise<void> {
  const { id, level } = puzzle.value;
  const body = `“${titleOf(level)}” and your programs for it will go. You can undo that until you close this tab.`;
  if (await ask({ title: 'Delete this level?', body, yes: 'Delete it', no: 'Keep it' })) {
    deleteLevel(id);
  }
}

function Figures({ onRefuse }: { readonly onRefuse: (reason: string) => void }): JSX.Element {
  const { level } = puzzle.value;
  const editing =
    (name: string, apply: (value: number | null) => Level) =>
    (value: number | null): void => {
      onRefuse('');
      edit(`Change the ${name}`, () => apply(value));
    };
  return (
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
      <FigureField
        label="Byte limit"
        placeholder="None"
        value={level.byteLimit}
        onChange={editing('byte limit', (byteLimit) => createLevel({ ...level, byteLimit }))}
        onRefuse={onRefuse}
      />
      <FigureField
        label="Points"
        placeholder={String(DEFAULT_POINTS)}
        min={0}
        value={level.points}
        onChange={editing('points', (points) => createLevel({ ...level, points }))}
        onRefuse={onRefuse}
      />
      <FigureField
        label="Width"
        max={LIMITS.side}
        value={level.width}
        onChange={editing('width', (width) => resized(level, width ?? level.width, level.height))}
        onRefuse={onRefuse}
      />
      <FigureField
        label="Height"
        max={LIMITS.side}
        value={level.height}
        onChange={editing('height', (rows) => resized(level, level.width, rows ?? level.height))}
        onRefuse={onRefuse}
      />
    </div>
  );
}

export function Workshop(): JSX.Element {
  const refusal = useSignal('');
  const { program } = parsed.value;
  return (
    <section class="panel stack workshop" aria-labelledby="workshop-heading">
      <div class="row" data-repeat>
        <h2 id="workshop-heading">Level editor</h2>
        <UndoBar />
      </div>
      <Segmented
        label="Paint with"
        options={TOOLS}
        value={tool.value}
        onChange={(chosen) => (tool.value = chosen)}
      />
      <label class="row for-touch">
        <input
          type="checkbox"
          checked={swipePaints.value}
          onChange={({ currentTarget }) => (swipePaints.value = currentTarget.checked)}
        />
        A swipe paints, as a tap does
      </label>
      <p class="muted for-mouse" id="grid-keys">
        Click or drag on the grid. By keyboard: arrows move, <kbd>Space</kbd> paints,{' '}
        <kbd>Shift</kbd> with an arrow draws a line, and <kbd>1</kbd> to <kbd>5</kbd> pick a tool.
      </p>
      <div class="row">
        <button type="button" class="small" data-repeat onClick={turnRobot}>
          <RotateCw /> Turn the robot
        </button>
        <button
          type="button"
          class="small"
          onClick={() => {
            redraw('Clear the grid', cleared);
          }}
        >
          <Eraser /> Clear the grid
        </button>
        <button
          type="button"
          class="small"
          title="Replace the grid with pads along your program's path"
          disabled={!program}
          onClick={() => {
            if (program) redraw('Draw from my program', (level) => drawnBy(level, program));
          }}
        >
          <Route /> Draw from my program
        </button>
      </div>
      <Figures
        onRefuse={(reason) => {
          refusal.value = reason;
          reveal('.workshop .error');
        }}
      />
      <div class="row">
        <button type="button" class="primary" onClick={() => (openDialog.value = 'export')}>
          <Download /> Export
        </button>
        <button type="button" onClick={() => void askToDelete()}>
          <Trash2 /> Delete
        </button>
      </div>
      {refusal.value && (
        <p class="aside error" role="alert">
          <CircleX /> {refusal.value}
        </p>
      )}
      <Obstacle />
    </section>
  );
}
