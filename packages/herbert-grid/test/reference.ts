import fc from 'fast-check';
import { createLevel } from '../src/index.js';

const HEADINGS = ['up', 'right', 'down', 'left'];

/** Small levels with at least one white pad. */
export const levels = fc
  .record({ width: fc.integer({ min: 2, max: 7 }), height: fc.integer({ min: 1, max: 7 }) })
  .chain(({ width, height }) =>
    fc
      .record({
        cells: fc.array(fc.constantFrom(...'......ooo*x'), {
          minLength: width * height,
          maxLength: width * height,
        }),
        at: fc.nat(width * height - 1),
        heading: fc.constantFrom(...HEADINGS),
        byteLimit: fc.option(fc.integer({ min: 1, max: 40 })),
      })
      .map(({ cells, at, heading, byteLimit }) => {
        const text = cells
          .with(at, '.')
          .with((at + 1) % cells.length, 'o')
          .join('');
        const start = { x: at % width, y: Math.floor(at / width), heading };
        return createLevel({ rows: text.match(new RegExp(`.{${width}}`, 'g')), start, byteLimit });
      }),
  );

const word = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 6 });

export const sources = fc.oneof(
  word('sslr'),
  word('sslr').map((body) => `a:${body}a\na`),
  fc
    .tuple(word('sslrX'), word('sslrX'))
    .map(([body, growth]) => `a(X):${body}Xa(${growth}s)\na(r)`),
);

/** The rules as they are written, one command at a time. */
export function walkNaively({ rows, start }, commands, rules) {
  const pads = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === 'o' ? [{ x, y }] : [])),
  );
  const down = new Set();
  let { x, y, heading } = start;
  let steps = 0;
  let grayHits = 0;
  let mostPressed = 0;
  let grayPad = null;
  for (const command of commands) {
    steps++;
    if (command !== 's') {
      heading = HEADINGS[(HEADINGS.indexOf(heading) + (command === 'r' ? 1 : 3)) % 4];
      continue;
    }
    const [dx, dy] = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }[heading];
    const cell = rows[y + dy]?.[x + dx] ?? 'x';
    if (cell === 'x') continue;
    [x, y] = [x + dx, y + dy];
    if (cell === 'o') mostPressed = Math.max(mostPressed, down.add(`${x},${y}`).size);
    if (down.size === pads.length) break;
    if (cell !== '*') continue;
    grayHits++;
    grayPad = { x, y, step: steps };
    if (rules === 'strict') break;
    down.clear();
  }
  const padsLeft = pads.filter((pad) => !down.has(`${pad.x},${pad.y}`));
  return {
    solved: padsLeft.length === 0,
    steps,
    grayHits,
    grayPad,
    mostPressed,
    pressed: down.size,
    padsLeft,
    robot: { x, y, heading },
  };
}
