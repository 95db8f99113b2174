import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, herbert } from './herbert.js';

const read = (name) => readFileSync(join(folder, name), 'utf8');

test('check reports every problem, and answers no to an invalid program', () => {
  const { status, stdout } = herbert(['check', file('bad.h', 'a(X):sb\nac(')]);
  expect(status).toBe(1);
  expect(stdout).toContain('bad.h:1:7: error[unknown-procedure]');
  expect(stdout).toContain('Not valid: 4 errors.');
  expect(
    herbert(['check', '-e', 'a(T):sa(T-1)\\na(4)', '--counting', 'golf', '--json']),
  ).toMatchObject({
    status: 0,
    json: { valid: true, bytes: 9, diagnostics: [] },
  });
});

test('format tidies a program, and in place keeps its title', () => {
  const name = file('untidy.h', 'Four steps\r\n a( 4 )\r\na(T): S a(T - 1)');
  expect(herbert(['format', name]).stdout).toBe('a(T):sa(T-1)\na(4)\n');
  expect(herbert(['format', name, '--write']).status).toBe(0);
  expect(read(name)).toBe('Four steps\na(T):sa(T-1)\na(4)\n');
});

test('format leaves an invalid file as it is', () => {
  expect(herbert(['format', file('broken.h', 's s('), '--write']).status).toBe(2);
  expect(read('broken.h')).toBe('s s(');
});

test('levels keeps solutions back unless asked', () => {
  const { json } = herbert(['levels', '--json']);
  expect(json.at(-1)).toMatchObject({ id: 'challenge', byteLimit: 13 });
  expect(json.some((level) => 'solution' in level)).toBe(false);
  expect(herbert(['levels', 'challenge', '--solution']).stdout).toContain('a(X):XsXa(ssrX)');
  expect(herbert(['levels', 'nowhere']).status).toBe(2);
});

test('convert changes the format, and says what it cannot carry', () => {
  const name = file('python.txt', 'Gate\n*w*\ngu.\n300\n9\n');
  expect(herbert(['convert', name, '--to', 'hoj'])).toMatchObject({
    stdout: 'xox\n*u.\n9\n',
    stderr: expect.stringContaining('300 points'),
  });
  expect(herbert(['convert', name, '-o', name]).status).toBe(0);
  expect(read(name)).toBe('# Gate\nOoO\n*u.\n\n\npoints 300\nmaxsize 9\n');
});

test('convert asks what * is when the file does not tell', () => {
  expect(herbert(['convert', '-'], 'u.*')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--format'),
  });
  expect(herbert(['convert', '-', '--format', 'herbert-python', '--to', 'hoj'], 'u.*').stdout).toBe(
    'u.x\n',
  );
});

test('run saves an SVG, and without a terminal --watch gives the last frame', () => {
  const { status, stdout } = herbert([
    'run',
    'first-steps',
    '-e',
    'ssss',
    '--svg',
    'run.svg',
    '--watch',
  ]);
  expect([status, stdout.includes('\x1b')]).toEqual([0, false]);
  expect(read('run.svg')).toMatch(/^<svg .*<\/svg>\n$/s);
  expect(herbert(['run', 'first-steps', '-e', 's', '--svg', '.'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('folder'),
  });
});

test('a picture never replaces its level or its program', () => {
  const [level, program] = [file('own.txt', 'o\nu\n'), file('own.h', 's')];
  for (const args of [
    ['run', level, program, '--svg', `./${level}`],
    ['run', level, program, '--svg', program],
    ['convert', level, '--to', 'svg', '-o', level],
  ]) {
    expect(herbert(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('replace') });
  }
  expect([read(level), read(program)]).toEqual(['o\nu\n', 's']);
});

test('every command reads a pack, and PACK#ID is one of its levels', () => {
  const pack = ['up', 'side'].map((id, x) => ({
    id,
    rows: ['o.', '..'],
    start: { x, y: 1 - x },
    hint: 'Go.',
    solution: 'lls',
  }));
  const name = file('two.json', JSON.stringify(pack));
  expect(herbert(['run', `${name}#SIDE`, '-e', 'ls']).status).toBe(0);
  expect(herbert(['run', name, file('up.h', 's')]).status).toBe(0);
  expect(herbert(['run', name, '-e', 's']).stderr).toContain(
    'is a pack. Name one level, as in two.json#up',
  );
  expect(herbert(['levels', name, '--json']).json).toMatchObject([{ hint: 'Go.' }, { id: 'side' }]);
  expect(herbert(['solve', name, '--workers', '0', '--json']).json).toMatchObject([
    { level: 'two.json#up', source: 's' },
    { level: 'two.json#side', source: 'ls' },
  ]);
  expect(herbert(['convert', `${name}#up`, '-o', name]).status).toBe(2);
  expect(JSON.parse(read(name))).toEqual(pack);
});

test('convert draws into a .svg file', () => {
  expect(herbert(['convert', 'corner', '-o', 'corner.svg']).status).toBe(0);
  expect(read('corner.svg')).toMatch(/^<svg /);
});

test.each([
  [['run', 'corner', '-e', 's', '--svg', '--watch'], 'name of a file'],
  [['run', 'corner', 'a:sa\\na'], 'put -e before it'],
])('a typo in %j is named', (args, fix) => {
  expect(herbert(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(fix) });
});

test("--version gives the library's", () => {
  const { version } = createRequire(import.meta.url)('@kit/herbert-grid/package.json');
  expect(herbert(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  ['Gate\nBy Ann.\nu.o\n', 'Left out: 1 line, from line 2'],
  ['Gate\n====\npoints 9\nmaxsize 4\nBy Ann.\nu.o\n', 'from line 5'],
  ['```\nu.o\n```\nGood luck!\n', 'from line 4'],
  [`# ${'a'.repeat(201)}\nu.o\n`, 'The title is cut'],
])('convert does not rewrite a file whose prose it would lose: %#', (text, cause) => {
  const name = file('prose.txt', text);
  const stderr = expect.stringContaining(cause);
  expect(herbert(['convert', name, '-o', name])).toMatchObject({ status: 2, stderr });
  expect(read(name)).toBe(text);
  expect(herbert(['convert', name])).toMatchObject({ status: 0, stderr });
});
