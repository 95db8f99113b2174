import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cellAt,
  createLevel,
  formatLevel,
  HerbertError,
  judge,
  levelFromProgram,
  parseLevel,
  withCell,
} from '../src/index.js';
import { getLevel } from '../src/levels/index.js';
import { levels, sources } from './reference.js';

const GRID = {
  width: 6,
  height: 4,
  rows: ['xxx...', '.o.*.o', '......', '....xx'],
  start: { x: 1, y: 2, heading: 'up' },
};
const FILES = {
  uherbert: 'BEA...\n.o.*.o\n.u....\n....BA\n\n\npoints 300\nmaxsize 12\n',
  hoj: 'xxx...\n.o.*.o\n.u....\n....xx\n12\n',
  'herbert-python': '***...\n.w.g.w\n.u....\n....**\n300\n12\n',
};

function errorOf(...args) {
  try {
    parseLevel(...args);
  } catch (error) {
    expect(error).toBeInstanceOf(HerbertError);
    return error;
  }
  throw new Error('It was read.');
}

describe.each(Object.entries(FILES))('%s', (format, text) => {
  const level = { ...GRID, byteLimit: 12, points: format === 'hoj' ? null : 300, title: null };
  const utf16 = (string) => Buffer.from(string, 'utf16le');

  test('is told by its content, and written back the same', () => {
    expect(parseLevel(text)).toEqual(level);
    expect(parseLevel(text, { format })).toEqual(level);
    expect(formatLevel(level, { format })).toBe(text);
  });

  test('opens as it was saved, with its title', () => {
    const saved = readFileSync(new URL(`fixtures/${format}.txt`, import.meta.url));
    expect(parseLevel(saved)).toEqual({ ...level, title: 'The Gate' });
  });

  test('reads the same however it is saved or pasted', () => {
    const forms = [
      text.trimEnd(),
      `\ufeff${text}`,
      Buffer.from(`\ufeff${text}`),
      utf16(`\ufeff${text}`),
      utf16(`\ufeff${text}`).swap16(),
      ...['\r', '\r\n', '\r\r\n', '\n\n', '  \n\t', '\u00a0\n    '].map(
        (end) => end + text.replaceAll('\n', end),
      ),
    ];
    for (const form of forms) expect(parseLevel(form)).toEqual(level);
  });

  test.each([
    'Level 3',
    'HOJ',
    'good',
    '0042',
    'Maze 1',
    'No. 5: the band',
    '迷路',
    'points of view',
    '...and more',
  ])('takes the title %j', (title) => {
    expect(parseLevel(`${title}\n\n${text}`)).toEqual({ ...level, title });
  });

  test('may lack the trailer', () => {
    expect(parseLevel(text.split('\n').slice(0, 4).join('\n'))).toMatchObject({
      ...GRID,
      byteLimit: null,
      points: null,
    });
  });
});

describe('real files', () => {
  const challenge = formatLevel(getLevel('challenge'), { format: 'hoj', title: false });
  const level = parseLevel(challenge);

  test('put 625 cells on one line', () => {
    const cells = challenge.replace(/\n|13/g, '');
    for (const gap of ['\n', ' ', '']) expect(parseLevel(`${cells}${gap}13`)).toEqual(level);
    expect(errorOf(cells.slice(1)).message).toContain('625');
  });

  test.each([0, 7])('have one extra floor cell in row %i', (y) => {
    const warnings = [];
    const text = challenge
      .split('\n')
      .map((row, index) => (index === y ? `${row}.` : row))
      .join('\n');
    expect(parseLevel(text, { onWarning: (message) => warnings.push(message) })).toEqual(level);
    expect(warnings).toEqual([expect.stringContaining(`Row ${y + 1} `)]);
  });

  test('mix x into the wall letters, where O is a wall', () => {
    expect(parseLevel('xOouA\nMaxSize: 4')).toMatchObject({ rows: ['xxo.x'], byteLimit: 4 });
  });

  test('underline the title, or make it too long', () => {
    expect(parseLevel('Spiral\n======\n.u...o')).toMatchObject({ title: 'Spiral', height: 1 });
    expect(parseLevel(`# ${'a'.repeat(199)}😀\nu.o`).title).toBe('a'.repeat(199));
    expect(parseLevel(`# a${' '.repeat(300)}b\nu.o`).title).toBe('a');
  });

  test.each([
    ['Box\n.u....o\n.......', 'start it with "# "'],
    ['u . o\n. . .', 'nothing between'],
    ['u.o\n.#.', 'x wall'],
  ])('are told how to fix %j', (text, fix) => {
    expect(errorOf(text).message).toContain(fix);
  });

  test('turn the robot', () => {
    expect(parseLevel('w.l').start).toEqual({ x: 2, y: 0, heading: 'left' });
  });
});

describe('faults', () => {
  test.each([
    ['', 'empty-level', null],
    ['Dear Sir,\nthanks!', 'empty-level', null],
    ['..o\n...', 'no-robot', null],
    ['Title\n\n  u.o\n  ..u', 'extra-robot', [4, 5]],
    ['..?..o\n.u....\n......', 'unknown-cell', [1, 3]],
    ['XXXXXX\n.u...o', 'unknown-cell', [1, 1]],
    ['####.#\n.u...o', 'unknown-cell', [1, 1]],
    ['.0000X0000\n.u.......o', 'unknown-cell', [1, 2]],
    ['###\nu.o', 'unknown-cell', [1, 1]],
    ['……\n.u...o', 'unknown-cell', [1, 1]],
    ['.....o\n.U....', 'unknown-cell', [2, 2]],
    ['.. ..o\n.u....', 'unknown-cell', [1, 3]],
    ['..o\n.u....\n......', 'ragged-row', [1, 4]],
    ['oo\n.u...o\n......', 'ragged-row', [1, 3]],
    ['xxxx\n.u...o\n......', 'ragged-row', [1, 5]],
    ['....\n.u..o\n....', 'ragged-row', [2, 5]],
    ['u.o\n4\n...', 'bad-trailer', [3, 1]],
    ['u.o\n4\n5', 'bad-trailer', [3, 1]],
    ['u.w\n4', 'bad-trailer', [2, 1]],
    ['u.o\nmaxsize -4', 'bad-trailer', [2, 1]],
    ['u.o\n0', 'bad-trailer', [2, 1]],
    ['u.o\n99999999999999999999', 'bad-trailer', [2, 1]],
    ['u*ww.o', 'ambiguous-format', [1, 6]],
    ['u.*\n5', 'ambiguous-format', [1, 3]],
    [`uo\n${'..\n'.repeat(300)}`, 'too-large', [1, 1]],
  ])('%#: %j', (text, code, place) => {
    expect(errorOf(text)).toMatchObject({
      code,
      place: place && { line: place[0], column: place[1] },
    });
  });

  test('an explicit format settles what * is', () => {
    expect(parseLevel('u.*', { format: 'hoj' }).rows).toEqual(['..*']);
    expect(parseLevel('u.*', { format: 'herbert-python' }).rows).toEqual(['..x']);
    expect(errorOf('u.w', { format: 'hoj' }).message).toContain('row 1, column 3');
  });

  test('any input gives a level or a HerbertError', () => {
    const nearly = fc.string({
      unit: fc.constantFrom(...'....oo**xuwgA \n\n5#?', 'points ', 'maxsize '),
      maxLength: 40,
    });
    let read = 0;
    fc.assert(
      fc.property(fc.oneof(nearly, fc.uint8Array(), fc.string({ unit: 'binary' })), (input) => {
        let level;
        try {
          level = parseLevel(input);
        } catch (error) {
          expect(error).toBeInstanceOf(HerbertError);
          expect(error.message).not.toMatch(/\p{Cc}/u);
          return;
        }
        read++;
        expect(createLevel(level)).toEqual(level);
      }),
      { numRuns: 2000 },
    );
    expect(read).toBeGreaterThan(10);
  });
});

describe('writing', () => {
  test('round-trips any level, under any title', () => {
    const titles = fc.option(
      fc.constantFrom('u.o', '12', 'points 3', '# x', 'A <b> title', '......'),
    );
    fc.assert(
      fc.property(levels, titles, (random, title) => {
        const level = { ...random, title, points: random.byteLimit && 700 };
        expect(parseLevel(formatLevel(level))).toEqual(level);
        const upright = { ...level, start: { ...level.start, heading: 'up' }, points: null };
        expect(parseLevel(formatLevel(upright, { format: 'hoj' }))).toEqual(upright);
      }),
      { numRuns: 200 },
    );
  });

  test("joins walls with uHerbert's letters", () => {
    const rows = ['xxx.x.x', 'xxx.x..', 'xxx.x.o', '.......', 'xxx....'];
    expect(formatLevel(createLevel({ rows, start: { x: 0, y: 3 } })).split('\n')).toEqual([
      'JLH.D.O',
      'NOM.F..',
      'IKG.C.o',
      'u......',
      'BEA....',
      '',
    ]);
  });

  test('a title with nothing to read is left out', () => {
    for (const title of [' ', '\t\n', '\x85', ' \ud800']) {
      const level = createLevel({ rows: ['..o'], start: { x: 0, y: 0 }, title });
      expect(parseLevel(formatLevel(level)).title).toBeNull();
    }
  });

  test('a draft with gray pads alone reads back', () => {
    const draft = createLevel({ rows: ['.*'], start: { x: 0, y: 0 } });
    expect(parseLevel(formatLevel(draft))).toEqual({ ...draft, points: 1000 });
  });

  test('refuses a heading that the format lacks', () => {
    expect(() => formatLevel(parseLevel('w.l'), { format: 'hoj' })).toThrow(/facing left/);
  });
});

describe('editing', () => {
  const level = createLevel(GRID);

  test('changes a copy', () => {
    const edited = withCell(level, { x: 0, y: 0 }, 'white');
    expect([level, edited].map((each) => cellAt(each, { x: 0, y: 0 }))).toEqual(['wall', 'white']);
    expect([cellAt(level, { x: -1, y: 1 }), cellAt(level, { x: 0, y: 9 })]).toEqual([
      'wall',
      'wall',
    ]);
  });

  test.each([
    () => withCell(level, level.start, 'wall'),
    () => withCell(level, { x: 6, y: 0 }, 'wall'),
    () => withCell(level, { x: 0, y: 0 }, 'lava'),
    () => createLevel({ ...level, rows: ['...', '..'] }),
    () => createLevel({ ...level, byteLimit: 1.5 }),
    () => createLevel({ ...level, start: undefined }),
    () => createLevel('u.o'),
    () => createLevel(null),
    () => parseLevel(undefined),
  ])('refuses what is no level: %#', (call) => {
    expect(call).toThrow(HerbertError);
  });
});

describe('a level from a path', () => {
  test('is centred, lined and cut off at the grid', () => {
    const draw = (source, options) =>
      formatLevel(levelFromProgram(source, options), { format: 'hoj' }).split('\n');
    expect(draw('ssrss', { width: 5, height: 5, edge: 'gray', pads: 'turns' })).toEqual([
      '*****',
      '*o.o*',
      '*.***',
      '*u*..',
      '***..',
      '5',
      '',
    ]);
    expect(draw('a:sa\na', { width: 1, height: 3 })).toEqual(['o', 'o', 'u', '4', '']);
    expect(() => levelFromProgram('lr')).toThrow(/never takes a step/);
  });

  test('is solved by its program', () => {
    const options = fc.record({
      pads: fc.constantFrom('path', 'turns'),
      edge: fc.constantFrom('floor', 'gray', 'wall'),
      width: fc.integer({ min: 2, max: 12 }),
    });
    fc.assert(
      fc.property(
        sources.filter((source) => source.includes('s')),
        options,
        (source, shape) => {
          expect(
            judge(levelFromProgram(source, { ...shape, maxSteps: 300 }), source),
          ).toMatchObject({ solved: true, score: 1000 });
        },
      ),
      { numRuns: 100 },
    );
  });
});
