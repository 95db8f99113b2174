import { Download, Eraser, History, Redo2, RotateCw, Route, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { Button, Checkbox, Segmented } from '../../shell/controls.js';
import { TOOLS } from '../board/tools.js';
import { EarlierGrids } from '../dialogs/earlier.js';
import { ExportLevel } from '../dialogs/export.js';
import { cleared, drawnBy } from '../state/grids.js';
import { parsed } from '../state/program.js';
import {
  deleteLevel,
  edit,
  redo,
  steps,
  swipePaints,
  tool,
  turnRobot,
  undo,
} from '../state/workshop.js';
import { Figures } from './figures.js';
import { Obstacle } from './obstacle.js';

function clearGrid(): void {
  edit(cleared, 'Cleared the grid of');
  reveal('.stage');
}

function drawFromProgram(): void {
  const { program } = parsed.value;
  if (program) edit((level) => drawnBy(level, program), 'Drew over the grid of');
  reveal('.stage');
}

export function Workshop(): JSX.Element {
  return (
    <section class="panel stack workshop" aria-labelledby="workshop-heading">
      <div class="row">
        <h2 id="workshop-heading">Level editor</h2>
        <Button icon={Undo2} label="Undo" disabled={steps.value.undo.length === 0} onClick={undo} />
        <Button icon={Redo2} label="Redo" disabled={steps.value.redo.length === 0} onClick={redo} />
      </div>
      <Segmented
        label="Paint with"
        options={TOOLS}
        value={tool.value}
        onChange={(chosen) => (tool.value = chosen)}
      />
      <Checkbox
        class="row for-touch"
        checked={swipePaints.value}
        onChange={(checked) => (swipePaints.value = checked)}
      >
        A swipe paints, as a tap does
      </Checkbox>
      <p class="muted for-mouse" id="grid-keys">
        Click or drag on the grid. By keyboard: arrows move, <kbd>Space</kbd> paints,{' '}
        <kbd>Shift</kbd> with an arrow draws a line, and <kbd>1</kbd> to <kbd>5</kbd> pick a tool.
      </p>
      <div class="row">
        <Button icon={RotateCw} class="small" onClick={turnRobot}>
          Turn the robot
        </Button>
        <Button icon={Eraser} class="small" once onClick={clearGrid}>
          Clear the grid
        </Button>
        <Button
          icon={Route}
          class="small"
          title="Replace the grid with pads along your program's path"
          disabled={!parsed.value.program}
          once
          onClick={drawFromProgram}
        >
          Draw from my program
        </Button>
      </div>
      <Figures />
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
