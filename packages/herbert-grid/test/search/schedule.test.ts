import { expect, test } from 'vitest';
import { parseLevel } from '../../src/index.js';
import { createBoard } from '../../src/search/board/board.js';
import { grayExposure } from '../../src/search/board/exposure.js';
import { Schedule } from '../../src/search/schedule/schedule.js';
import { SHAPES, SHAPE_NAMES } from '../../src/search/schedule/shapes.js';

test.each([
  ['uo\n..', 0],
  ['uo*', 1 / 8],
  // Gray pads behind a wall cannot be stepped on.
  ['uox*', 0],
  // Only the region of the white pads counts.
  ['u.*o*', 2 / 4],
])('a blind step on %j lands on gray with a chance of %d', (text, chance) => {
  expect(grayExposure(createBoard(parseLevel(text), 'classic'))).toBe(chance);
});

/** The work of `drift` over that of all other shapes, while nothing is found. */
function oddsOfDrift(exposure) {
  const schedule = new Schedule(SHAPE_NAMES, 1, exposure);
  const work = { drift: 0, others: 0 };
  for (let turn = 0; turn < 5000; turn++) {
    const { lane, maxWork } = schedule.take();
    work[SHAPES[lane.shape].name === 'drift' ? 'drift' : 'others'] += maxWork;
    schedule.settle(lane, { memory: {}, exhausted: 12, work: maxWork }, 30);
  }
  return work.drift / work.others;
}

test.each([
  [0, 4],
  [0.1, 2],
  [0.9, 0.3],
])('at an exposure of %d, drift has %d times its usual share', (exposure, factor) => {
  expect(oddsOfDrift(exposure) / oddsOfDrift(0.2)).toBeCloseTo(factor, 1);
});
