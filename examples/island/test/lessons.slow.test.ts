import { expect, test } from 'vitest';
import { lessons, runLesson } from './lessons.js';

/** A line of a lesson's run: a species, the plants or the hares' wariness. */
function linesOf(ticks) {
  return (name) =>
    ticks.map(({ population, plantsKg, measures }) =>
      name === 'wariness' ? measures.hare.wariness.mean : (population[name] ?? plantsKg),
    );
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function correlation(xs, ys) {
  const [dx, dy] = [xs, ys].map((values) => values.map((value) => value - mean(values)));
  const dot = (a, b) => mean(a.map((value, i) => value * b[i]));
  return dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy));
}

test('the wolves return, and the plants double', () => {
  const line = linesOf(runLesson(lessons[0]));
  const change = (name) => mean(line(name).slice(500)) / mean(line(name).slice(100, 301));
  expect(Math.max(change('goat'), change('sheep'))).toBeLessThan(0.5);
  expect(change('plants')).toBeGreaterThan(1.8);
});

test('the drought takes the wolves', () => {
  const line = linesOf(runLesson(lessons[1]));
  expect([line('wolf')[299] > 100, line('wolf').at(-1)]).toEqual([true, 0]);
  expect(line('goat').at(-1)).toBeGreaterThan(3 * line('goat')[299]);
});

test("in NetLogo's model both species swing, the wolves behind the sheep", () => {
  const line = linesOf(runLesson(lessons[2]));
  const [sheep, wolves] = [line('sheep'), line('wolf')];
  expect([sheep[0], wolves[0], sheep.length]).toEqual([100, 50, 501]);
  for (const counts of [sheep, wolves]) {
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect(Math.max(...counts)).toBeGreaterThan(2 * Math.min(...counts));
  }
  const after = (first, second, lag) => correlation(first.slice(0, -lag), second.slice(lag));
  const lags = [40, 60, 80, 100, 120];
  expect(Math.max(...lags.map((lag) => after(sheep, wolves, lag)))).toBeGreaterThan(0.5);
  expect(after(wolves, sheep, 40)).toBeLessThan(-0.5);
});

test('hares grow wary under foxes, and not without them', () => {
  const hunted = linesOf(runLesson(lessons[3]))('wariness');
  const alone = linesOf(runLesson(lessons[3], (line) => line.replace(/--scenario \S+ /, '')))(
    'wariness',
  );
  expect(Math.max(...alone.map((wariness) => Math.abs(wariness - 50)))).toBeLessThan(8);
  expect(hunted.at(-1)).toBeGreaterThan(70);
});
