import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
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
    ['Cy', 0, 0, 'missing', 'missing'],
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
    '    0       0  ··      Cy',
  ]);
  expect(stdout).toContain('Bob\n  line: Line 2, column 2: ');
  expect(stdout).not.toContain('gray pad');
  expect(herbert(['grade', 'levels', 'class', '--details']).stdout).toContain(
    'Gate: Not solved: step 2 lands on the gray pad',
  );
});

test('names stay text in the table, and in a CSV that Excel reads as UTF-8', () => {
  files({ 'odd/=1+1/line.h': 'rsss', 'odd/Lee, "Jo"/line.h': 'r', 'odd/\x1b[2J\nx/line.h': 'r' });
  expect(herbert(['grade', 'levels/line.txt', 'odd', '--csv']).stdout.split('\n')).toEqual([
    '\ufeffname,score,solved,line score,line outcome,line bytes',
    "'=1+1,1250,1,1250,solved,4",
    '\ufffd[2J\ufffdx,0,0,0,finished,1',
    '"Lee, ""Jo""",0,0,0,finished,1',
    '',
  ]);
  expect(herbert(['grade', 'levels/line.txt', 'odd']).stdout).toContain('  \ufffd[2J\ufffdx\n');
});

test('LEVELS may be the built-in pack, or a pack as PowerShell saves it', () => {
  const saved = Buffer.from(`\ufeff${herbert(['levels', '--json']).stdout}`, 'utf16le');
  files({ 'one/Ann/corner.h': 'sssrsss', 'mine.json': saved });
  for (const pack of ['pack', 'mine.json']) {
    const [{ score, levels }] = herbert(['grade', pack, 'one', '--json']).json;
    expect([score, Object.keys(levels).length]).toEqual([1000, 25]);
  }
});

test('each broken level is named, and the others are graded', () => {
  files({ 'broken/line.txt': 'u..o\n5', 'broken/gate.lvl': '..o', 'broken/blank.txt': 'u..' });
  const { status, json, stderr } = herbert(['grade', 'broken', 'class', '--json']);
  expect([status, json[0].score]).toEqual([2, 1250]);
  expect(stderr).toContain('gate.lvl: The level has no robot');
  expect(stderr).toContain('blank.txt: The level has no white pad');
});

function zip(contents) {
  return Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(contents).map(([name, content]) => [name, Buffer.from(content)]),
      ),
    ),
  );
}

test('a zip is marked with the zips in it, and the report names choices and copies', () => {
  const long = 'a:ss\nb:llll\nbbrasbb';
  file(
    'class.zip',
    zip({
      'hw/José_11_501_line.h': 'l',
      'hw/José_11_502_line-1.h': long,
      'hw/bo_LATE_12_503_all.zip': zip({ 'work/line.txt': long.replaceAll('a', ' k ') }),
      'hw/cy_13_504_all.zip': 'broken',
    }),
  );
  const { status, stdout, stderr } = herbert(['grade', 'levels/line.txt', 'class.zip']);
  expect(stdout).toMatch(/◐ +bo\n.*◐ +José\n.*· +cy\n/);
  expect(stdout).toContain(
    'José: Marked "José_11_502_line-1.h" and not "José_11_501_line.h", because',
  );
  expect(stdout).toContain(
    'line: the same program of 15 bytes, but for names and spacing, from José, bo.',
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('Cannot open hw/cy_13_504_all.zip'),
  ]);
});

test('a zip that unpacks past the limit is refused unread', () => {
  const huge = zip({ 'ann/line.h': 'rsss' });
  huge.writeUInt32LE(2 ** 30, huge.indexOf('PK\x01\x02') + 24);
  expect(herbert(['grade', 'levels', file('huge.zip', huge)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('unpacks to more than 512 MiB'),
  });
});

// Only Linux lets a name be any bytes.
test.runIf(process.platform === 'linux')('a folder of any name is a student', () => {
  for (const name of ['.ann', 'Jos\xe8', 'Jos\xe9']) {
    const path = Buffer.concat([Buffer.from(`${folder}/names/`), Buffer.from(name, 'latin1')]);
    mkdirSync(path, { recursive: true });
    writeFileSync(Buffer.concat([path, Buffer.from('/line.h')]), 'rsss');
  }
  const { json } = herbert(['grade', 'levels', 'names', '--json']);
  expect(json.map(({ name, score }) => `${name} ${score}`)).toEqual([
    '.ann 1250',
    'Jos%E8 1250',
    'Jos%E9 1250',
  ]);
});

test.each([
  [['levels', 'nowhere'], 'Cannot read nowhere'],
  [['levels', 'class/Ann'], 'NAME/LEVEL.h'],
  [['nowhere', 'class'], 'no such file'],
  [['twins', 'class'], 'has the id "a" too'],
  [['bad.json', 'class'], 'bad.json: Level 1 of the pack: A level needs rows'],
  [['levels', 'class', '--csv', '--json'], '--csv'],
])('refuses %j', (args, cause) => {
  files({ 'twins/a.txt': 'uo', 'twins/a.lvl': 'ou', 'bad.json': '[{"id":"a"}]' });
  expect(herbert(['grade', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
