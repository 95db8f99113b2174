import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { file, folder, herbert } from './herbert.js';

const read = (name) => readFileSync(join(folder, name), 'utf8');
const QUICK = ['--seed', '1', '--max-work', '1e6', '--workers', '1'];

test('a course runs in three commands: generate, print, grade', () => {
  const generate = ['generate', '--count', '3', '--output', 'course.json', ...QUICK];
  expect(herbert(generate)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Checked 3 of 3'),
  });
  const pack = JSON.parse(read('course.json'));

  expect(herbert(['convert', 'course.json', '--to', 'html', '-o', 'sheet.html']).status).toBe(0);
  expect(read('sheet.html').match(/<svg /g)).toHaveLength(3);
  expect(herbert(['convert', 'course.json', '--no-solutions', '-o', 'students.json']).status).toBe(
    0,
  );
  expect(JSON.parse(read('students.json'))).toEqual(
    pack.map((level) => ({ ...level, solution: undefined })),
  );

  const files = Object.fromEntries([
    ...pack.map(({ id, solution }) => [`ann_11_501_${id}.h`, Buffer.from(solution)]),
    ['bo_LATE_12_502_level2-1.txt', Buffer.from(pack[1].solution)],
  ]);
  const { status, json } = herbert([
    'grade',
    'course.json',
    file('class.zip', zipSync(files)),
    '--json',
  ]);
  expect([status, json.map(({ name, score }) => `${name} ${score}`)]).toEqual([
    0,
    ['ann 3000', 'bo 1000'],
  ]);

  expect(herbert(generate)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
});

test('audit names the program that beats a limit', () => {
  const { status, stdout } = herbert(['audit', file('line.txt', 'o\no\nu\nmaxsize 5'), ...QUICK]);
  expect([status, stdout.split('\n')[1]]).toEqual([
    1,
    'line   5      can be beaten  2     steps  ss',
  ]);
});
