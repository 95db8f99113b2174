import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { island, jsonLines, workspace } from './command.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const read = (name) => readFileSync(join(ROOT, 'examples/island/lessons', name), 'utf8');
const lessons = JSON.parse(read('index.json'));

/** Runs the page's command for a lesson, with lines of JSON in place of the map. */
function runLesson({ folder, title, plot }) {
  const section = read('README.md').split(`## ${title}\n`)[1];
  const command = /^npm run -s island -- (.*)$/m.exec(section)[1].replaceAll('"', '');
  expect(command).toContain(`--plot-only ${plot.join(',')}`);
  const output = workspace();
  const args = command.replace('--format map', '--format ndjson --workers 0').split(' ');
  args[args.indexOf('--plot') + 1] = join(output.folder, 'plot.svg');
  const { stdout, stderr } = island(args, { cwd: ROOT, maxBuffer: 1e8 });
  expect(stderr).toBe('');
  const isCurrent = output.read('plot.svg', 'utf8') === read(`${folder}/plot.svg`);
  expect(isCurrent, `${folder}/plot.svg is not what its command draws`).toBe(true);
  const ticks = jsonLines(stdout);
  return (name) => ticks.map(({ population, plantsKg }) => population[name] ?? plantsKg);
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function correlation(xs, ys) {
  const [dx, dy] = [xs, ys].map((values) => values.map((value) => value - mean(values)));
  const dot = (a, b) => mean(a.map((value, i) => value * b[i]));
  return dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy));
}

test('the wolves return, and the plants double', () => {
  const line = runLesson(lessons[0]);
  const beforeAndAfter = (name) =>
    [line(name).slice(100, 301), line(name).slice(500)].map((part) => Math.round(mean(part)));
  expect(['goat', 'sheep', 'plants'].map(beforeAndAfter)).toEqual([
    [4616, 1336],
    [3332, 875],
    [19_797, 42_304],
  ]);
});

test('the drought takes the wolves', () => {
  const wolves = runLesson(lessons[1])('wolf');
  expect([wolves[299], wolves[400], wolves.indexOf(0)]).toEqual([566, 8, 589]);
});

test("in NetLogo's model both species swing, the wolves behind the sheep", () => {
  const line = runLesson(lessons[2]);
  const [sheep, wolves] = [line('sheep'), line('wolf')];
  expect([sheep[0], wolves[0], sheep.length]).toEqual([100, 50, 501]);
  for (const counts of [sheep, wolves]) {
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect(Math.max(...counts)).toBeGreaterThan(2 * Math.min(...counts));
  }
  expect(correlation(sheep.slice(0, -70), wolves.slice(70))).toBeGreaterThan(0.5);
  expect(correlation(wolves.slice(0, -70), sheep.slice(70))).toBeLessThan(0);
});
