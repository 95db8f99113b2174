import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { SMALL, workspace } from './command.js';

const LIBRARY = fileURLToPath(new URL('../../../packages/island-sim', import.meta.url));
const RUN = `run ${SMALL.join(' ')} --species hare.mjs --ticks 5 --json --digest`;

const hare = (body) => `import { Rabbit } from '@kit/island-sim';
  export class Hare extends Rabbit {
    static traits = { ...Rabbit.traits, name: 'hare' };
    state = { age: 0 };
    eat(turn) { ${body}; super.eat(turn); }
  }`;

test("a species runs alike as a lone file and beside the user's own copy of the library", () => {
  const { run, write, folder } = workspace();
  write('hare.mjs', hare('this.state.age = this.age'));
  const lone = JSON.parse(run(`${RUN} --workers 1`).stdout);
  expect(lone.population.hare).toBeGreaterThan(0);

  const copy = join(folder, 'node_modules/@kit/island-sim');
  mkdirSync(copy, { recursive: true });
  for (const name of ['dist', 'package.json']) {
    cpSync(join(LIBRARY, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(LIBRARY, 'node_modules'), join(copy, 'node_modules'), 'junction');
  expect(JSON.parse(run(`${RUN} --workers 2`).stdout)).toEqual(lone);
});

test('a species that throws exits 1 with its name, cell and tick', () => {
  const { run, write } = workspace();
  write('hare.mjs', hare("if (turn.tick === 2) throw new Error('boom')"));
  expect(run(`${RUN} --workers 0`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('error: Tick 2: Species "hare" failed in cell (0, 0): boom\n'),
  });
});

test('--why explains a decline, in words and in JSON, and changes no run', () => {
  const { run } = workspace();
  const line = `run ${SMALL.join(' ')} --workers 0 --set species.wolf.attempts=0`;
  const { why, ...last } = JSON.parse(run(`${line} --why wolf --json --digest`).stdout);
  expect(last.population.wolf).toBe(0);
  expect(JSON.parse(run(`${line} --ticks ${last.tick} --json --digest`).stdout).digest).toBe(
    last.digest,
  );
  expect(why).toMatchObject({ foodKg: {}, eatenBy: {}, deaths: { eaten: 0 } });
  const text = run(`${line} --why Wolf`).stdout;
  expect(text).toMatch(new RegExp(`^Deaths\\n +starved +${why.deaths.starved} `, 'm'));
  expect(text.endsWith(`${why.advice.join('\n')}\n`)).toBe(true);
});

test('a measure shows in the lines of a run, and in its plot', () => {
  const { run, write, read } = workspace();
  write(
    'hare.mjs',
    hare('').replace('state =', 'static measures = { inTicks: (hare) => hare.age }; state ='),
  );
  const { measures } = JSON.parse(
    run(`${RUN} --workers 0 --plot a.svg --plot-only Hare.inTicks`).stdout,
  );
  expect(measures.hare.inTicks.max).toBeGreaterThan(measures.hare.inTicks.mean);
  expect(read('a.svg', 'utf8')).toContain('>hare.inTicks<');
});
