import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, herbert } from './herbert.js';

function files(contents) {
  for (const [name, content] of Object.entries(contents)) {
    mkdirSync(join(folder, dirname(name)), { recursive: true });
    file(name, content);
  }
}

files({
  'levels/line.txt': 'u..o\nmaxsize 5',
  'levels/Gate.txt': 'u*o\n...\nmaxsize 4',
  'levels/README.md': 'Two levels, due on Monday.',
  'class/Ann/LINE.H': 'rsss',
  'class/Ann/gate.h.txt': 'rss',
  'class/Bob/line.h': 'a:ss\nsx',
  'class/Bob/gate.h': 'a(X):a(XX)\na(s)',
  'class/Cy/lime.h': 'rsss',
  'class/Cy/gate.h/inside': '',
  'class/Dee/line.h': 'a:sa\nra',
  'class/list.txt': 'Ann, Bob, Cy, Dee',
});
symlinkSync('nowhere', join(folder, 'class/Dee/gate.h'));

test('--json gives each student and level, best first, and notes what it did not judge', () => {
  const { status, json, stderr } = herbert([
    'grade',
    'levels',
    'class',
    '--rules',
    'classic',
    '--json',
  ]);
  expect(status).toBe(0);
  expect(
    json.map(({ name, score, solved, levels }) => [
      name,
      score,
      solved,
      levels.Gate.outcome,
      levels.line.outcome,
    ]),
  ).toEqual([
    ['Ann', 2583, 2, 'solved', 'solved'],
    ['Dee', 1000, 1, 'invalid', 'solved'],
    ['Bob', 0, 0, 'exhausted', 'invalid'],
    ['Cy', 0, 0, 'invalid', 'missing'],
  ]);
  expect(json[0].levels.line).toMatchObject({
    bytes: 4,
    score: 1250,
    reason: 'Solved in 4 steps.',
  });
  for (const name of ['README.md', 'list.txt', 'Cy: lime.h']) expect(stderr).toContain(name);
});

test('the table has a symbol for each level, and the reason for each invalid file', () => {
  const { stdout } = herbert(['grade', 'levels', 'class']);
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    'Score  Solved  Levels  Name',
    ' 1250       1  ○●      Ann',
    ' 1000       1  ×●      Dee',
    '    0       0  ○×      Bob',
    '    0       0  ×·      Cy',
  ]);
  expect(stdout).toContain('Bob\n  line: Line 2, column 2: ');
  expect(stdout).not.toContain('gray pad');
  expect(herbert(['grade', 'levels', 'class', '--details']).stdout).toContain(
    'Gate: Not solved: step 2 lands on the gray pad',
  );
});

test('names stay text in the table and the CSV', () => {
  files({ 'odd/=1+1/line.h': 'rsss', 'odd/Lee, "Jo"/line.h': 'r', 'odd/\x1b[2J\nx/line.h': 'r' });
  expect(herbert(['grade', 'levels/line.txt', 'odd', '--csv']).stdout.split('\n')).toEqual([
    'name,score,solved,line score,line outcome,line bytes',
    "'=1+1,1250,1,1250,solved,4",
    '\ufffd[2J\ufffdx,0,0,0,finished,1',
    '"Lee, ""Jo""",0,0,0,finished,1',
    '',
  ]);
  expect(herbert(['grade', 'levels/line.txt', 'odd']).stdout).toContain('  \ufffd[2J\ufffdx\n');
});

test('LEVELS may be the built-in pack, or a pack in JSON', () => {
  files({ 'one/Ann/corner.h': 'sssrsss', 'mine.json': herbert(['levels', '--json']).stdout });
  for (const pack of ['pack', 'mine.json']) {
    const [{ score, levels }] = herbert(['grade', pack, 'one', '--json']).json;
    expect([score, Object.keys(levels).length]).toEqual([1000, 25]);
  }
});

test('a broken level is named, and the others are graded', () => {
  files({ 'broken/line.txt': 'u..o\n5', 'broken/gate.txt': '..o' });
  const { status, json, stderr } = herbert(['grade', 'broken', 'class', '--json']);
  expect([status, json[0].score]).toEqual([2, 1250]);
  expect(stderr).toContain('gate.txt: The level has no robot');
});

test.each([
  [['levels', 'nowhere'], 'Cannot read the folder nowhere'],
  [['levels', 'class/Ann'], 'NAME/LEVEL.h'],
  [['nowhere', 'class'], 'no such file'],
  [['twins', 'class'], 'Two levels are named "a"'],
  [['bad.json', 'class'], 'bad.json, level 1: A level needs rows'],
  [['levels', 'class', '--csv', '--json'], '--csv'],
])('refuses %j', (args, cause) => {
  files({ 'twins/a.txt': 'uo', 'twins/a.lvl': 'ou', 'bad.json': '[{"id":"a"}]' });
  expect(herbert(['grade', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
