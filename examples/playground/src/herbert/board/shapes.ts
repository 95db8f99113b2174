// SVG path data for the board, one unit to a square. Each kind of thing is a single path, which
// keeps even the largest grid to a dozen elements.
import { cellAt, type Cell, type Level, type Position, type Segment } from '@kit/herbert-grid';

export function squaresOf(level: Level, cell: Cell): Position[] {
  return level.rows.flatMap((row, y) =>
    Array.from(row, (_, x) => ({ x, y })).filter((square) => cellAt(level, square) === cell),
  );
}

export function without(squares: readonly Position[], others: readonly Position[]): Position[] {
  const keyOf = ({ x, y }: Position): number => (y << 16) | x;
  const excluded = new Set(others.map(keyOf));
  return squares.filter((square) => !excluded.has(keyOf(square)));
}

/** Repeats a relative path from the middle of each square. */
function stamp(squares: readonly Position[], shape: string): string {
  return squares.map(({ x, y }) => `M${x}.5 ${y}.5${shape}`).join('');
}

export function discs(squares: readonly Position[], radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return stamp(squares, `m${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0z`);
}

export function crosses(squares: readonly Position[]): string {
  return stamp(squares, 'm-.12-.12l.24.24m0-.24l-.24.24');
}

export function ticks(squares: readonly Position[]): string {
  return stamp(squares, 'm-.13 .01l.09.09l.17-.19');
}

/** Blocks that reach over to their neighbours. A round-jointed stroke then softens the outline. */
export function wallBlocks(level: Level): string {
  const isWall = (x: number, y: number): boolean =>
    x < level.width && y < level.height && cellAt(level, { x, y }) === 'wall';
  return squaresOf(level, 'wall')
    .map(({ x, y }) => {
      const block = (width: number, height: number): string =>
        `M${x}.24 ${y}.24h${width}v${height}h${-width}z`;
      const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
      if (right && below && isWall(x + 1, y + 1)) return block(1.52, 1.52);
      return block(right ? 1.52 : 0.52, 0.52) + (below ? block(0.52, 1.52) : '');
    })
    .join('');
}

export function strokes(trail: readonly Segment[]): string {
  return trail.map(({ from, to }) => `M${from.x}.5 ${from.y}.5L${to.x}.5 ${to.y}.5`).join('');
}

/** A square window on the grid. */
export interface View extends Position {
  readonly side: number;
}

const RIM = 0.35;
const SMALLEST_VIEW = 9;

export function wholeView({ width, height }: Level): View {
  const side = Math.max(width, height) + 2 * RIM;
  return { x: (width - side) / 2, y: (height - side) / 2, side };
}

/** Closes in on the part of the grid that holds something, unless the trail leaves that part. */
export function closeView(level: Level, trail: readonly Segment[] = []): View {
  let [left, right, top, bottom] = [level.start.x, level.start.x, level.start.y, level.start.y];
  level.rows.forEach((row, y) => {
    const first = row.search(/[^.]/);
    if (first < 0) return;
    [left, right] = [Math.min(left, first), Math.max(right, row.search(/[^.]\.*$/))];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  });
  const side = Math.max(right - left + 3, bottom - top + 3, SMALLEST_VIEW);
  const [x, y] = [(left + right + 1 - side) / 2, (top + bottom + 1 - side) / 2];
  const whole = wholeView(level);
  const strays = trail.some(
    ({ to }) => to.x < x || to.y < y || to.x + 1 > x + side || to.y + 1 > y + side,
  );
  return strays || side > whole.side - 2 ? whole : { x, y, side };
}
