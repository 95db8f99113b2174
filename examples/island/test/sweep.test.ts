import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { interrupted, island, jsonLines, MAIN, workspace } from './command.js';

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

test('two shards that share a file lose no row, and only --force replaces it', async () => {
  const { run, read, folder } = workspace();
  const line = `${SWEEP} --workers 0 --seeds 1-5 --vary species.wolf.litterSize=1-4`;
  const shard = (k) =>
    promisify(execFile)(
      process.execPath,
      [MAIN, ...`${line} --shard ${k}/2 --resume t.json`.split(' ')],
      { cwd: folder },
    );
  const ends = await Promise.allSettled([shard(1), shard(2)]);
  const rows = JSON.parse(read('t.json', 'utf8'));
  // On a busy machine the second may be refused, and then it has written nothing.
  expect(rows).toHaveLength(10 * ends.filter(({ status }) => status === 'fulfilled').length);
  expect(new Set(rows.map(({ settings }) => settings['species.wolf.litterSize']))).toEqual(
    new Set([1, 2, 3, 4]),
  );
  expect(run(`${SWEEP} --workers 0 --output t.json`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--resume t.json.*--force/),
  });
  run(`${SWEEP} --workers 0 --output t.json --force`);
  expect(JSON.parse(read('t.json', 'utf8'))).toHaveLength(1);
});

test('each of 12 mixes has a line of its own in a plot of series', () => {
  const { run, read } = workspace();
  run(
    `${SWEEP} --workers 0 --vary species.wolf.litterSize=1-12 --series wolf --summary --plot a.svg`,
  );
  const lines = read('a.svg', 'utf8').match(/(?<=mark-line[^>]*>)<path [^>]*>/g);
  const styles = lines.map((line) => line.replace(/ d="[^"]*"/, ''));
  expect([lines.length, new Set(styles).size]).toEqual([12, 12]);
});
