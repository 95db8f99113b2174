// The board as a canvas to paint on, by pointer or by keyboard.
import { cellAt, type Position } from '@kit/herbert-grid';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { instead } from '../../shell/controls.js';
import { ARROWS, cellNear, type Point } from '../../shell/geometry.js';
import { isRobotAt, TOOLS, type Tool } from '../state/grids.js';
import { puzzle } from '../state/library.js';
import { still } from '../state/player.js';
import { sketch } from '../state/preview.js';
import { beginStroke, paint, redo, swipePaints, tool, turnRobot, undo } from '../state/workshop.js';
import { place } from '../wording.js';
import { Board } from './board.js';
import { wholeView } from './shapes.js';

/** The squares after `from` up to `to`, since a quick drag skips some. */
function between(from: Position, to: Position): Position[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}

function waitsForTap({ pointerType }: PointerEvent): boolean {
  return pointerType === 'touch' && !swipePaints.value;
}

export function BuildBoard(): JSX.Element {
  const { level } = puzzle.value;
  const view = wholeView(level);
  const pointed = useSignal<Position>(level.start);
  /** What the drag under way paints with. */
  const brush = useRef<Tool | null>(null);

  const onGrid = (point: Point): Position => cellNear(point, level);
  const cursor = onGrid(pointed.value);

  function squareUnder({ currentTarget, clientX, clientY }: PointerEvent): Position {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = view.side / width;
    return onGrid({ x: view.x + (clientX - left) * scale, y: view.y + (clientY - top) * scale });
  }

  /** Using a tool on its own kind undoes it: a pad or a wall is rubbed out, and the robot turns. */
  function press(square: Position, chosen: Tool): Tool {
    const now = puzzle.value.level;
    const used = cellAt(now, square) === chosen ? 'floor' : chosen;
    beginStroke();
    if (used === 'robot' && isRobotAt(now, square)) turnRobot();
    else paint([square], used);
    return used;
  }

  function onPointerDown(event: PointerEvent): void {
    // If this turns out to be a swipe, the browser scrolls, and the pointer never comes up.
    if (waitsForTap(event)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointed.value = squareUnder(event);
    const used = press(pointed.value, event.button === 2 ? 'floor' : tool.value);
    // A dragged robot would wipe all that it crosses.
    brush.current = used === 'robot' ? null : used;
  }

  function onPointerUp(event: PointerEvent): void {
    if (!waitsForTap(event)) return;
    pointed.value = squareUnder(event);
    press(pointed.value, tool.value);
  }

  function onPointerMove(event: PointerEvent): void {
    const squares = between(onGrid(pointed.value), squareUnder(event));
    if (squares.length === 0) return;
    if (brush.current) paint(squares, brush.current);
    pointed.value = squares[squares.length - 1];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const here = onGrid(pointed.value);
    const arrow = ARROWS[key];
    const picked = Object.keys(TOOLS).find((_, index) => key === String(index + 1));
    const hasCtrl = event.ctrlKey || event.metaKey;
    if (hasCtrl && /^[yz]$/i.test(key)) (shiftKey || key === 'y' ? redo : undo)();
    else if (hasCtrl || event.altKey) return;
    else if (arrow) {
      pointed.value = onGrid({ x: here.x + arrow.x, y: here.y + arrow.y });
      if (shiftKey) paint([here, pointed.value], tool.value);
      else beginStroke();
    } else if (key === ' ' || key === 'Enter') press(here, tool.value);
    else if (key === 'Delete' || key === 'Backspace') press(here, 'floor');
    else if (picked) tool.value = picked as Tool;
    else return;
    event.preventDefault();
  }

  const content = isRobotAt(level, cursor)
    ? `Robot facing ${level.start.heading}`
    : TOOLS[cellAt(level, cursor)];
  return (
    <div
      class={swipePaints.value ? 'stage canvas swipe-paints' : 'stage canvas'}
      role="application"
      aria-label="Level grid"
      aria-describedby="grid-keys"
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerUp={onPointerUp}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (brush.current = null)}
      onContextMenu={instead()}
      onKeyDown={onKeyDown}
    >
      <Board level={level} scene={still.value} outlook={sketch.value} view={view}>
        <rect class="cursor" x={cursor.x} y={cursor.y} width="1" height="1" rx="0.2" />
      </Board>
      <p class="visually-hidden" aria-live="polite">
        {content}, {place(cursor)}
      </p>
    </div>
  );
}
