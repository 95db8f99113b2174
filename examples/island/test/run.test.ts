import { spawn } from 'node:child_process';
import { once } from 'node:events';
import library from '@kit/island-sim/package.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { island, jsonLines, MAIN, SMALL, workspace } from './command.js';

test('the default island is the same on 0 to 3 workers, and its books balance', () => {
  const [inline, ...threaded] = ['0', '1', '2', '3'].map(
    (workers) =>
      island(`run --seed 7 --ticks 4 --format ndjson --digest --workers ${workers}`.split(' '))
        .stdout,
  );
  expect(threaded).toEqual([inline, inline, inline]);
  const ticks = jsonLines(inline);
  expect(ticks.map(({ tick }) => tick)).toEqual([0, 1, 2, 3, 4]);
  expect(new Set(ticks.map(({ digest }) => digest)).size).toBe(5);
  for (const { tick, population, births, deaths } of ticks.slice(1)) {
    for (const name of Object.keys(population)) {
      const dead = deaths.eaten[name] + deaths.starved[name] + deaths.aged[name];
      expect(population[name]).toBe(ticks[tick - 1].population[name] + births[name] - dead);
    }
  }
});

test('NDJSON has the fields of the contract, and the first line adds the seed', () => {
  const [first, second] = jsonLines(
    island(['run', ...SMALL, '--ticks', '1', '--format', 'ndjson', '--workers', '0']).stdout,
  );
  const fields = ['tick', 'population', 'plantsKg', 'births', 'deaths', 'moves'];
  expect(Object.keys(first)).toEqual([...fields, 'seed']);
  expect(Object.keys(second)).toEqual(fields);
  expect(first.seed).toBe('1');
});

test('the table shows each species on every tick', () => {
  const { stdout, status } = island(['run', ...SMALL, '--ticks', '2']);
  expect(status).toBe(0);
  expect(stdout.match(/🐺 wolf/g)).toHaveLength(3);
  expect(stdout).toMatch(/alive +born +eaten +starved +aged/);
});

test.each([
  ['--width -5', 'width must be a whole number from 1 to 250000, not -5'],
  ['--height tall', 'It must be a number'],
  ['--width 5000 --height 5000', 'the limit is 250000'],
  ['--stop wlof', 'Did you mean "wolf"?'],
  ['--workers -1', 'from 0 to 256'],
  ['--kills', '--kills needs --format csv'],
  ['--format xml', 'Allowed choices'],
])('run %s exits 2', (flags, message) => {
  const { status, stdout, stderr } = island(['run', ...flags.split(' ')]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n +at /);
});

test('a closed pipe ends the run quietly', async () => {
  const child = spawn(process.execPath, [
    MAIN,
    'run',
    ...SMALL,
    '--workers',
    '0',
    '--stop',
    'never',
  ]);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(stderr).toBe('');
});

test("--version is the library's", () => {
  expect(island(['--version'])).toMatchObject({ status: 0, stdout: `${library.version}\n` });
});

test('resuming to a tick that has passed says why nothing runs', () => {
  const { run } = workspace();
  run('run --width 2 --height 2 --workers 0 --ticks 3 --save a.island');
  const { status, stderr } = run('run --resume a.island --workers 0 --ticks 2 --json');
  expect(status).toBe(0);
  expect(stderr).toContain('already at tick 3');
});
