import { describe, expect, test } from 'vitest';
import { parseLevel } from '../src/index.js';

const BELOW = '.....\nu..o.';
const FILE = `..o..\n${BELOW}\nmaxsize 9`;
const LEVEL = parseLevel(FILE);
const FENCE = '```';

function read(text) {
  const warnings = [];
  const level = parseLevel(text, { onWarning: (_, warning) => warnings.push(warning) });
  return { level, warnings };
}

function fullWidth(text) {
  return text
    .replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0))
    .replaceAll(' ', '\u3000');
}

describe('the top row', () => {
  test.each([
    '..o.. <- goal',
    '..o..<-goal',
    '..o.. goal',
    '..o..   // the first pad is here',
    '..o.. # goal',
    '..o.. ← ゴール',
    '..... <- nothing in this row at all',
    'ooooo <- five pads to press',
    'BEEEA <- the wall on top',
    'goal -> ..o..',
    'row 1: ..o..',
    '1 ..o.. 1',
    '..o (too short, and with a remark)',
    '#.o.#',
    '#.o.# <- goal',
    '#-o-#',
    '##o##',
    'X.o.X',
    'X.O.X',
    '0.o.0',
    'ab.o.',
    '- - o',
    '- - o <- goal',
    '--o--',
    '__o__',
    'o   o',
    '. . o . .',
    '. . o . . is the top row',
    '.,.,o,.,.',
    '|..o..|',
    '| . | . | o | . | . |',
    '"..o..",',
    '··○··',
    '・・ｏ・・',
  ])('%j is refused, and not taken for a title', (row) => {
    for (const title of ['', 'Level 1\n']) {
      expect(() => parseLevel(`${title}${row}\n${BELOW}`)).toThrow(
        expect.objectContaining({
          message: expect.stringMatching(/row 1\b/i),
          place: expect.objectContaining({ line: title ? 2 : 1 }),
        }),
      );
    }
  });

  test.each(['# . o . #', '#-#-#', '-----', 'ab.c.', '⬜⬜⚪⬜⬜'])(
    '%j could be either, and gets a warning',
    (line) => {
      expect(read(`${line}\n${BELOW}`).warnings).toMatchObject([
        { code: 'doubtful-title', message: expect.stringContaining('row 1'), place: { line: 1 } },
      ]);
    },
  );

  test.each([
    'No. 5',
    'Lv.10',
    'hello',
    'Go!',
    '#3',
    '1-1',
    '(1/5)',
    'Press them all, e.g. with rsss',
    'Difficulty: ***',
    '**Mind the edge.** Then turn',
    'Try a(X):XXXXX first',
    'o <- a white pad',
    'v1.2',
    '5 x 5',
    'Level III',
    'Level 1.2.3.4',
    'Wait... go on',
    '*** Level 1 ***',
    '**Level 1**',
    'Reach the o.',
    'Cells: . o * x u',
    'Legend: . floor, o pad, * gray, x wall, u robot',
    'レベル１。',
    '迷路その二',
  ])('%j is a title', (title) => {
    expect(read(`${title}\n${FILE}`)).toEqual({ level: { ...LEVEL, title }, warnings: [] });
  });

  test('a remark beside any row is named', () => {
    expect(() => parseLevel('..o..\n.....\nu..o. <- the robot starts here')).toThrow(
      'Row 3 has "<- the robot starts here" after its cells.',
    );
  });
});

describe('a code fence', () => {
  test.each([
    `${FENCE}\n${FILE}\n${FENCE}\n`,
    `${FENCE}text\r\n${FILE}\r\n${FENCE}`,
    `  ${FENCE}\` hoj\n${FILE}\n  ${FENCE}\``,
    `~~~\n${FILE}\n~~~`,
    `${FENCE}\n${FILE}`,
    `${FENCE}${FILE}${FENCE}`,
    `${FENCE}\n..o..\n${BELOW}\n${FENCE}\nmaxsize 9`,
  ])('is no part of the level: %j', (text) => {
    expect(read(text)).toEqual({ level: LEVEL, warnings: [] });
  });

  test('is no row of a grid that is three wide, and no language is a row', () => {
    expect(parseLevel(`${FENCE}\n..o\nu..\n${FENCE}`).rows).toEqual(['..o', '...']);
    expect(parseLevel(`${FENCE}ooo\nu..${FENCE}`).rows).toEqual(['ooo', '...']);
  });

  test('may have prose around it, but no second grid', () => {
    expect(read(`## Gate\n\n${FENCE}\n${FILE}\n${FENCE}\nGood luck!`)).toMatchObject({
      level: { ...LEVEL, title: 'Gate' },
      warnings: [{ code: 'text-left-out', values: { line: 9, lines: 1 } }],
    });
    expect(() => parseLevel(`${FENCE}\n${BELOW}\n${FENCE}\n${FENCE}\n..o..\n${FENCE}`)).toThrow(
      'Line 6',
    );
  });
});

test('full-width characters are read, and a title keeps its own', () => {
  expect(parseLevel(`第１問\n${fullWidth(FILE)}`)).toEqual({ ...LEVEL, title: '第１問' });
  expect(parseLevel(fullWidth(FILE).replaceAll('．', '。'))).toEqual(LEVEL);
  expect(() => parseLevel(fullWidth('u.o\n.?.'))).toThrow('"？" at row 2, column 2');
});

test('prose that the level does not keep is reported, but not an underline', () => {
  expect(read(`Gate\nBy Ann, for class 4b.\nMind the edge!\n${FILE}`)).toMatchObject({
    level: { title: 'Gate' },
    warnings: [{ code: 'text-left-out', key: 'prose-left-out', values: { line: 2, lines: 2 } }],
  });
  expect(read(`# ${'a'.repeat(201)}\n${FILE}`).warnings).toMatchObject([{ key: 'title-cut' }]);
  expect(read(`=====\nGate\n=====\n${FILE}`)).toEqual({
    level: { ...LEVEL, title: 'Gate' },
    warnings: [],
  });
});
