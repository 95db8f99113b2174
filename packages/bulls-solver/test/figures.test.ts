// The figures of the classic game: against the known answers, and as the docs state them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { review } from '../src/coach/index.js';
import { OPPONENTS } from '../src/game/index.js';
import {
  addTurn,
  countCandidates,
  createPosition,
  evaluate,
  formatReply,
  splitCandidates,
  STRATEGIES,
  suggest,
} from '../src/index.js';

const page = (name) =>
  readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8').replace(/\s+/g, ' ');
const row = (...cells) => `| ${cells.join(' | ')} |`;
const guide = page('players-guide');
const start = createPosition();
const opened = (reply) => addTurn(start, '0123', reply);

const KNOWN = {
  optimal: { total: 26274, max: 7 },
  entropy: { total: 26424, histogram: [1, 5, 62, 611, 2483, 1779, 98, 1] },
  'expected-size': { total: 26551, histogram: [1, 4, 59, 574, 2430, 1885, 87] },
  'most-parts': { total: 26751, histogram: [1, 11, 80, 556, 2277, 1929, 183, 3] },
  minimax: { total: 27139, histogram: [1, 3, 44, 515, 2124, 2151, 202] },
  consistent: { total: 28024 },
};

test.each(Object.keys(STRATEGIES))('the total of %s', async (strategy) => {
  const result = await evaluate({ strategy });
  expect(result).toMatchObject({ ...KNOWN[strategy], exact: true, complete: true });
  const { total, mean, max, histogram } = result;
  expect(page('strategies')).toContain(row(`\`${strategy}\``, total, mean.toFixed(3), max));
  if (strategy !== 'optimal') return;
  const inFive = Math.round(histogram.slice(0, 5).reduce((a, b) => a + b) / 50.4);
  expect(guide).toContain(
    `${mean.toFixed(2)} guesses on average, wins ${inFive}% of its games within five, and never needs more than ${max}.`,
  );
});

test("the opponents' means", async () => {
  for (const { name, mean, choose } of Object.values(OPPONENTS)) {
    // Two of them are strategies that were played above.
    const twin = Object.values(STRATEGIES).find((strategy) => strategy.choose === choose);
    const { total } = twin ? KNOWN[twin.name] : await evaluate({ strategy: OPPONENTS[name] });
    expect(mean).toBe(total / 5040);
    expect(page('embedding')).toContain(row(`\`${name}\``, mean.toFixed(2)));
  }
  expect(guide).toContain(`alone averages ${OPPONENTS.steady.mean.toFixed(2)} guesses`);
  expect(guide).toContain(`of ten needs ${OPPONENTS.casual.mean.toFixed(2)}.`);
});

test("the guide's opening", () => {
  const { parts, expectedRemaining } = splitCandidates(start, '0123');
  expect(guide).toContain(`${expectedRemaining.toFixed(0)} of the 5040`);
  for (const { reply, count } of parts.slice(0, -1)) {
    const { guess, canWin, expectedGuesses } = suggest(opened(reply));
    expect(guide).toContain(
      row(
        formatReply(reply),
        count,
        guess,
        canWin ? 'yes' : 'no',
        (1 + expectedGuesses).toFixed(2),
      ),
    );
  }
});

test.each(['1456', '0456', '4567', '1032'])("the guide's second guess %s", (guess) => {
  const { parts, expectedRemaining } = splitCandidates(opened('0b1c'), guess);
  const { lost, exact } = review(addTurn(opened('0b1c'), guess, parts[0].reply)).moves[1];
  expect(exact).toBe(true);
  expect(guide).toContain(row(guess, expectedRemaining.toFixed(0), lost.toFixed(2)));
});

test("the guide's endings", () => {
  const { guess, remaining, expectedGuesses } = suggest(addTurn(opened('3b0c'), '0124', '3b0c'));
  expect(guide).toContain(`takes ${((remaining + 1) / 2).toFixed(1)} more guesses`);
  expect(guide).toContain(`${guess} cannot win`);
  expect(guide).toContain(`and takes ${expectedGuesses}.`);
  for (const reply of ['2b2c', '1b3c', '0b4c']) {
    expect(guide).toContain(`${reply} leaves ${countCandidates(opened(reply))}`);
  }
});
