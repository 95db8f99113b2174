import { describe, expect, test } from 'vitest';
import { findStudents, grade, parseLevel } from '../src/index.js';

const pack = ['corner', 'first-steps', 'level1', 'level10'].map((id) => ({
  ...parseLevel('u..o\nmaxsize 5'),
  id,
}));
const ids = pack.map(({ id }) => id);
const [RIGHT, WRONG] = ['rsss', 'l'];

async function marksOf(files, options) {
  const [{ levels }] = await grade(pack, [{ name: 'Ann', files }], options);
  return levels;
}

test.each([
  ['homework/corner.h', 'corner'],
  ['corner-1.h', 'corner'],
  ['corner (1).h', 'corner'],
  ['corner - Copy.h', 'corner'],
  ['ann.lee_corner (2).h.txt', 'corner'],
  ['First Steps.h', 'first-steps'],
  ['Level 01.h', 'level1'],
  ['level1-10.h', 'level1'],
  ['level10.h', 'level10'],
  ['di_level10_final.h', 'level10'],
  ['level11.h', undefined],
  ['cornered.h', undefined],
])('%j answers %j', async (file, id) => {
  const marks = await marksOf({ [file]: RIGHT });
  expect(ids.filter((each) => marks[each].file === file)).toEqual(id ? [id] : []);
});

test.each([
  ['corner.txt', 'corner.png', 'text'],
  ['corner.txt', 'corner.rtf', 'text'],
  ['corner.txt', 'corner.txt~', 'original'],
  ['corner.txt', 'corner old.h', 'name'],
  ['corner-1.txt', 'corner.h', 'latest'],
  ['corner (10).h', 'corner (9).h', 'latest'],
  ['corner.h', 'corner.txt', 'extension'],
])('%j is marked and not %j, whichever wins', async (file, other, reason) => {
  const { corner } = await marksOf({ [other]: RIGHT, [file]: WRONG });
  expect(corner).toMatchObject({ file, outcome: 'finished', choice: { values: { reason } } });
});

test('a title names a level, unless another has it too', async () => {
  const titled = pack.map((level, index) => ({
    ...level,
    title: index === 0 ? 'The Bend' : 'Walk',
  }));
  const files = { 'the bend.h': RIGHT, 'Walk.h': RIGHT };
  expect(await grade(titled, [{ name: 'Ann', files }])).toMatchObject([
    { solved: 1, unusedFiles: ['Walk.h'] },
  ]);
});

test('where names do not decide, the best score does', async () => {
  const { corner } = await marksOf({ 'a/corner.h': WRONG, 'b/corner.h': RIGHT, 'c/corner.h': '?' });
  expect([corner.score, corner.choice.message]).toEqual([
    1250,
    'Marked "b/corner.h" and not "a/corner.h", "c/corner.h", because nothing shows which was meant, and none scores more.',
  ]);
});

test('an answer to a level that is not graded is no resubmission', async () => {
  const files = { 'corner.h': RIGHT, 'corner-2.h': WRONG };
  expect((await marksOf(files, { otherLevels: ['corner-2'] })).corner.file).toBe('corner.h');
});

test.each([
  ['corner.rtf', '{\\rtf1\\ansi rsss}', 'is rich text'],
  ['corner.h', '{\\rtf1\\ansi rsss}', 'is rich text'],
  ['corner.docx', Uint8Array.of(0x50, 0x4b, 3, 4), 'a document'],
])('%j gets a reason that says what it is', async (file, content, reason) => {
  expect((await marksOf({ [file]: content })).corner.reason).toContain(reason);
});

describe('findStudents', () => {
  test.each([
    [['bo/homework/corner.h'], { bo: 1 }],
    [['bo/corner.h', 'bo/old/corner.h', 'bo/pictures/a.png'], { bo: 1 }],
    [
      ['ann/corner.h', '.bo/corner.h', 'cy/.gitkeep', '__MACOSX/ann/._corner.h'],
      { ann: 1, '.bo': 1, cy: 0 },
    ],
    [['hw/', 'hw/1/ann/corner.h', 'hw/1/bo/', '.DS_Store'], { ann: 1, bo: 0 }],
    [
      ['ann_11_501_corner.h', 'ann_11_503_level1.h', 'bo_LATE_12_502_corner-1.h'],
      { ann: 2, bo: 1 },
    ],
    [['lee_1_7_corner.h', 'lee_2_8_essay.pdf'], { 'lee (1)': 1, 'lee (2)': 0 }],
    [['ann_11_501_all.zip/corner.h', 'bo.zip/bo/corner.h'], { ann: 1, bo: 1 }],
    [
      ['Ann Lee_31_assignsubmission_file_/corner.h', 'Bo_32_assignsubmission_file_corner.h'],
      { 'Ann Lee': 1, Bo: 1 },
    ],
    [['Week 1_ann_attempt_2026-01-05-10-00-00_corner.h'], { ann: 1 }],
    [['ann_corner.h', 'Ann-level1 (1).h', 'corner - Bo Li.h'], { ann: 2, 'Bo Li': 1 }],
  ])('%j', async (paths, solved) => {
    const { students, skipped } = findStudents(
      Object.fromEntries(paths.map((path) => [path, RIGHT])),
      ids,
    );
    const grades = await grade(pack, students);
    expect(Object.fromEntries(grades.map((each) => [each.name, each.solved]))).toEqual(solved);
    expect(skipped).toEqual([]);
  });

  test('names the files that are nobody’s', () => {
    const files = { 'ann/corner.h': RIGHT, 'corner.h': RIGHT, 'list.txt': '' };
    expect(findStudents(files, ids).skipped).toEqual(['corner.h', 'list.txt']);
  });
});

test('a long program is a copy under any names, order and spacing, and a short one is none', async () => {
  const programs = {
    Ann: 'a(X,T):Xa(sX,T-1)\nb:ra(s,3)lb\nb',
    Bo: '# mine\nq : r k( s, 3 ) l q\nz:ss\nq\nk(T,N): T k(sT, N-1)',
    Cy: 'a(X,T):Xa(sX,T-1)\nb:ra(s,4)lb\nb',
    Dee: RIGHT,
    Eve: RIGHT,
  };
  const grades = await grade(
    pack,
    Object.entries(programs).map(([name, corner]) => ({ name, files: { corner } })),
  );
  const copies = grades.filter(({ levels }) => levels.corner.sameAs !== null);
  expect(copies.map(({ name, levels }) => [name, levels.corner.sameAs])).toEqual([['Bo', 'Ann']]);
});
