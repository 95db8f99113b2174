import { expect, test } from 'vitest';
import {
  cellAt,
  createLevel,
  createReplay,
  drawSvg,
  drawText,
  findUnreachablePads,
  formatLevel,
  judge,
  levelFromProgram,
  LIMITS,
  parseLevel,
  trace,
  withCell,
} from '../src/index.js';

const level = parseLevel('o\nu');

test.each([
  [() => judge(level, 's', 'classic'), 'must be an object'],
  [() => judge(level, 's', { rule: 'classic' }), '"rule"'],
  [() => judge(level, 's', { counting: 'Golf' }), '"Golf"'],
  [() => trace(level, 's', { maxMemory: -1 }), 'maxMemory'],
  [() => createReplay(level, 's', null), 'null'],
  [() => findUnreachablePads(level, 'classic'), 'must be an object'],
  [() => parseLevel('ou', { fmt: 'hoj' }), '"fmt"'],
  [() => parseLevel('ou', { onWarning: true }), 'function'],
  [() => parseLevel(new DataView(new ArrayBuffer(2))), 'Uint8Array'],
  [() => formatLevel(level, 'hoj'), '"hoj"'],
  [() => formatLevel(level, { title: 'Mine' }), 'true, false'],
  [() => levelFromProgram('s', { size: 5 }), '"size"'],
  [() => drawText(level, trace(level, 's')), 'scene, paint'],
  [() => drawText(level, { paint: true }), 'function'],
  [() => drawSvg(level, { scene: judge(level, 's') }), 'trace()'],
  [() => drawSvg(level, { cellSize: '12' }), 'cellSize'],
  [() => cellAt(level, 0, 0), '{ x, y }'],
  [() => withCell(level), '{ x, y }'],
])('a wrong argument is named: %#', (call, cause) => {
  expect(call).toThrow(cause);
  expect(call).toThrow(expect.objectContaining({ name: 'HerbertError', code: 'invalid-argument' }));
});

test('a misspelt field of a new level is refused, but a whole level may carry more', () => {
  expect(() => createLevel({ rows: ['.o'], start: { x: 0, y: 0 }, limit: 4 })).toThrow('"limit"');
  expect(createLevel({ ...level, author: 'Ann' })).toEqual(level);
});

test.each([
  ['side', (length) => ({ rows: ['.'.repeat(length)], start: { x: 0, y: 0 } })],
  ['figure', (points) => ({ points })],
  ['title', (length) => ({ title: 'a'.repeat(length) })],
])('LIMITS.%s is the most that a level takes', (name, fields) => {
  expect(createLevel({ ...level, ...fields(LIMITS[name]) })).toMatchObject(fields(LIMITS[name]));
  expect(() => createLevel({ ...level, ...fields(LIMITS[name] + 1) })).toThrow(`${LIMITS[name]}`);
});

test('LIMITS.file is the longest file that is read', () => {
  expect(parseLevel('o\nu'.padEnd(LIMITS.file))).toEqual(level);
  expect(() => parseLevel('o\nu'.padEnd(LIMITS.file + 1))).toThrow(`at most ${LIMITS.file} bytes`);
});

test('the judge passes on counting and maxNumber', () => {
  const source = 'a(T):s\na(200+100)';
  expect(judge(level, source)).toMatchObject({ outcome: 'overflow', bytes: 6 });
  expect(judge(level, source, { maxNumber: 300, counting: 'golf' })).toMatchObject({
    outcome: 'solved',
    bytes: 7,
  });
});

test('a picture can be fitted to any width', () => {
  expect(drawSvg(level, { cellSize: 12.5 })).toContain('width="12.5" height="25"');
});

test("the judge passes on the machine's budgets", () => {
  const source = 'a(T):a(T-1)\na(200)s';
  expect(judge(level, source).outcome).toBe('solved');
  expect(judge(level, source, { maxSilentCalls: 100 }).outcome).toBe('exhausted');
  expect(judge(level, 'a:lal\na', { maxMemory: 1000 }).outcome).toBe('exhausted');
});
