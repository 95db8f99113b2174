import { expand } from '@kit/h-lang';
import { createLevel, judge } from '../../src/index.js';
import { Random } from '../../src/search/work/random.js';

const SIDE = 11;
const STRIDES = [-SIDE, 1, SIDE, -1];

/** A level with walls and gray pads that the source wins within `steps`, or none if it barely moves. */
export function plant(source, seed, steps = 60) {
  const random = new Random(seed);
  const isEdge = (cell) => [cell % SIDE, Math.floor(cell / SIDE)].some((n) => n % (SIDE - 1) === 0);
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell): string =>
    isEdge(cell) || random.chance(0.08) ? 'x' : '.',
  );
  const start = (SIDE * SIDE) >> 1;
  const visited = new Set();
  let [at, heading] = [start, 0];
  cells[start] = '.';
  for (const command of expand(source, { maxCommands: steps }).commands) {
    if (command !== 's') heading = (heading + (command === 'r' ? 1 : 3)) % 4;
    else if (cells[at + STRIDES[heading]] !== 'x') visited.add((at += STRIDES[heading]));
  }
  visited.delete(start);
  if (visited.size < 4) return undefined;
  const text = cells
    .map((symbol, cell) => {
      if (visited.has(cell)) return 'o';
      return symbol === '.' && cell !== start && random.chance(0.4) ? '*' : symbol;
    })
    .join('');
  const middle = SIDE >> 1;
  const level = createLevel({
    rows: text.match(new RegExp(`.{${SIDE}}`, 'g')),
    start: { x: middle, y: middle },
  });
  if (!judge(level, source).solved) throw new Error(`${source} does not win its own level.`);
  return level;
}

/** Every word of that length. */
export function words(letters, length) {
  if (length === 0) return [''];
  return words(letters, length - 1).flatMap((word) => [...letters].map((letter) => word + letter));
}
