import { expect, test } from 'vitest';
import { interrupted, island, jsonLines } from './command.js';

const SWEEP = 'sweep --width 3 --height 2 --ticks 5';
const sweep = (flags) => island(`${SWEEP} ${flags}`.split(' '));

test('rows come in a fixed order, and a shard has its share of them', () => {
  const flags = '--seeds 1-2,oak --vary packs=true,false';
  const [header, ...rows] = sweep(`${flags} --workers 2`).stdout.trim().split('\n');
  expect(header).toMatch(/^run,settings\.packs,seed,tick,/);
  expect(rows.map((row) => row.split(',', 3).join(' '))).toEqual([
    '1 true 1',
    '2 true 2',
    '3 true oak',
    '4 false 1',
    '5 false 2',
    '6 false oak',
  ]);
  const shard = sweep(`${flags} --workers 0 --shard 2/3`).stdout;
  expect(shard).toBe(`${header}\n${rows[1]}\n${rows[4]}\n`);
});

test('Ctrl-C keeps the rows so far', async () => {
  const line = `${SWEEP} --seeds 1-50000 --workers 1 --format ndjson`;
  const { status, stdout, stderr } = await interrupted(line);
  const runs = jsonLines(stdout).map(({ run }) => run);
  expect(runs).toEqual(runs.map((_, i) => i + 1));
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining(`Interrupted after ${runs.length} run`),
  ]);
});

test.each([
  ['--seeds 10', 'Write 1-10 for so many seeds'],
  ['--shard 4/3', 'with K from 1 to N'],
  ['--vary species.wolf.sped=1,2', 'Did you mean "speed"?'],
])('sweep %s exits 2', (flags, message) => {
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(message) };
  expect(sweep(`${flags} --workers 0`)).toMatchObject(refusal);
});

test('a sweep without an end asks for --ticks', () => {
  expect(island(['sweep'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--ticks'),
  });
});
