import { describe, expect, test } from 'vitest';
import { coachBooks } from '../src/coach/books.js';
import { runProofUnit } from '../src/exact/index.js';
import {
  addTurn,
  countCandidates,
  createPosition,
  createRules,
  splitCandidates,
  suggest,
} from '../src/index.js';
import { books } from '../src/strategies/books.js';

function entriesOf({ symbols, repeats, lines }) {
  const rules = createRules({ symbols, repeats });
  return lines
    .trim()
    .split('\n')
    .map((line) => {
      const words = line.split(' ');
      const history = words
        .slice(0, -2)
        .map((turn) => ({ guess: turn.slice(0, 4), reply: turn.slice(5) }));
      return {
        line,
        position: createPosition({ rules, history }),
        guess: words.at(-2),
        total: Number(words.at(-1)),
      };
    });
}

describe.each([0, 1])('book %i', (index) => {
  test("each of the solver's totals is the sum of its branches", () => {
    for (const { line, position, guess, total } of entriesOf(books[index])) {
      const branches = splitCandidates(position, guess).parts.map(({ reply, count }) =>
        Math.round(count * (1 + (suggest(addTurn(position, guess, reply)).expectedGuesses ?? 0))),
      );
      expect(
        branches.reduce((a, b) => a + b),
        line,
      ).toBe(total);
    }
  });

  // Proving every line takes minutes, and is what the script that writes them does.
  test("a sample of the coach's lines is proved again", () => {
    const small = entriesOf(coachBooks()[index]).filter(
      ({ position }) => countCandidates(position) <= 130,
    );
    const sample = small.filter((_, i) => i % Math.ceil(small.length / 30) === 0);
    expect(sample.length).toBeGreaterThan(2);
    for (const { line, position, guess, total } of sample) {
      const unit = { position, maxGuesses: null, maxWork: null };
      expect(runProofUnit({ ...unit, guess, bound: total + 1 }).tree?.total, line).toBe(total);
      expect(runProofUnit({ ...unit, guess: null, bound: total }).tree, line).toBeNull();
    }
  });
});
