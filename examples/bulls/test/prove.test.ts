import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bulls, expectRefusal, scratchFolder } from './run.js';

test('workers find the same plan as one thread', () => {
  const [alone, shared] = [0, 2].map(
    (workers) => bulls(`prove --symbols 6 --workers ${workers} --tree --json`).json,
  );
  expect(shared).toMatchObject({ status: 'proved', total: 1446, mean: 1446 / 360 });
  expect(shared.tree).toEqual(alone.tree);
});

test('proves a position', () => {
  expect(bulls('prove 0123=2b2c --workers 0').stdout).toMatch(/6 secrets, 15 guesses[^]*Proved/);
});

test('the answer is no if no plan keeps to the limit', () => {
  const { status, stdout } = bulls('prove --symbols 6 --max-guesses 3 --workers 0');
  expect(status).toBe(1);
  expect(stdout).toContain('No plan always wins within 3 guesses.');
});

test('a budget stops it with the best plan so far', () => {
  const { status, json } = bulls('prove --symbols 8 --max-work 30000000 --workers 1 --json');
  expect([status, json.status]).toEqual([0, 'stopped']);
  expect(json.total).toBeGreaterThanOrEqual(7817);
});

test('rules past the limit are refused', () => {
  expectRefusal(bulls('prove --length 6 --workers 1'), /at most 65536/);
});

test('a plan for a word game is saved as a book, and played from it', () => {
  const [words, book] = ['words.txt', 'book.json'].map((name) => join(scratchFolder(), name));
  writeFileSync(words, 'bake\ncake\nlake\nmake\ncalm\nlamb\n');
  const rules = ['--secrets', words, '--feedback', 'places', '--json'];
  const proof = bulls([
    'prove',
    ...rules,
    '--opening',
    'bake',
    '--write-book',
    book,
    '--workers',
    '1',
  ]);
  // bake takes 1, calm and lamb 2 each, and the three other rhymes 9 between them.
  expect(proof.json).toMatchObject({ status: 'proved', guess: 'bake', total: 14 });
  expect(bulls(['evaluate', ...rules, '--book', book]).json.total).toBe(14);
  expect(bulls(['hint', 'bake=BGGG', ...rules, '--book', book]).json).toMatchObject({
    remaining: 3,
    exact: true,
  });

  const other = bulls(['hint', '--book', book, '--json']);
  expect(other.json.guess).toBe('0123');
  expect(other.stderr).toContain('is not used');
  expectRefusal(bulls(['hint', '--book', words]), /words\.txt: Book: It is not valid JSON/);
  expectRefusal(bulls(['prove', ...rules, '--write-book', words]), /would replace the input/);
});
