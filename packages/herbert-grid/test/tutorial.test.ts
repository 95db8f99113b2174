import { readFileSync } from 'node:fs';
import { judge } from '../src/index.js';
import { getLevel } from '../src/levels/index.js';
import { expect, test } from 'vitest';

const tutorial = readFileSync(new URL('../docs/tutorial.md', import.meta.url), 'utf8');
const runs = Array.from(tutorial.matchAll(/^herbert run (\S+) -e '(.*)'/gm), (run) => run.slice(1));

test('the tutorial ends with the challenge level', () => {
  expect(runs.at(-1)[0]).toBe('challenge');
});

test.each(runs)("the tutorial's program wins %s within the limit", (id, source) => {
  expect(judge(getLevel(id), source.replaceAll('\\n', '\n'))).toMatchObject({
    solved: true,
    withinLimit: true,
  });
});
