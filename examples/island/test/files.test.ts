import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { interrupted, jsonLines, MAIN, SMALL, workspace } from './command.js';

const small = SMALL.join(' ');
const END = '--workers 0 --json --digest';

test('init writes a commented config that runs like its flags, and replaces none unasked', () => {
  const { run, read } = workspace();
  expect(run(`init ${small} --preset wild`).status).toBe(0);
  const text = read('island.yaml', 'utf8');
  expect(text).toContain('# Cells from west to east.\nwidth: 6');
  expect(JSON.parse(run(`run --config island.yaml --ticks 3 ${END}`).stdout)).toEqual(
    JSON.parse(run(`run ${small} --preset wild --ticks 3 ${END}`).stdout),
  );
  expect(run('init')).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(read('island.yaml', 'utf8')).toBe(text);
});

test('flags lie over --set, which lies over the map and the file', () => {
  const { run, write } = workspace();
  write('map.txt', '\ufeff.T~\r\n^.~\r\n');
  const { stdout } = run(
    'init --json --config - --map map.txt --set seed=2 --set packs=true --seed 3',
    {
      input: '{"seed": 1, "packs": false, "tickMs": 5, "width": 9}',
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({ seed: '3', packs: true, tickMs: 5, width: 3 });
});

test.each([
  ['--config typo.yaml', 'typo.yaml: Line 2: species.wlof is not a setting. Did you mean "wolf"?'],
  ['--config none.yaml', 'Cannot read none.yaml: no such file'],
  ['--map .', 'Cannot read .: it is a folder'],
  ['--resume empty', 'empty: This is empty, and so not an island snapshot.'],
  ['--save none/a.island', 'Cannot write none/a.island'],
])('run %s exits 2', (flags, message) => {
  const { run, write } = workspace();
  write('typo.yaml', 'species:\n  wlof: { speed: 1 }');
  write('empty', '');
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(message) };
  expect(run(`run ${flags}`)).toMatchObject(refusal);
});

test('Ctrl-C finishes the tick and saves, and the resumed run equals the unbroken one', async () => {
  const { run, folder } = workspace();
  const line = `run ${small} --workers 2 --format ndjson --save a.island`;
  const { status, stdout } = await interrupted(line, { cwd: folder });
  expect(status).toBe(0);
  const { tick } = jsonLines(stdout).at(-1);
  const rest = `--ticks ${tick + 3} --workers 0 --format ndjson --digest`;
  const resumed = jsonLines(run(`run --resume a.island ${rest}`).stdout);
  expect(resumed[0]).toMatchObject({ tick, seed: '1' });
  expect(resumed.slice(1)).toEqual(jsonLines(run(`run ${small} ${rest}`).stdout).slice(-3));
});

test.skipIf(process.platform === 'win32')('a failed save leaves the old snapshot whole', () => {
  const { run, read, folder } = workspace();
  run(`run ${small} --ticks 1 --save a.island ${END}`);
  const before = read('a.island');
  // A limit on the size of files kills the command in the middle of its write.
  const script = `ulimit -f 4; "$0" "$1" run --resume a.island --ticks 2 --save a.island ${END}`;
  const options = { cwd: folder, encoding: 'utf8' };
  const { status, stdout } = spawnSync('sh', ['-c', script, process.execPath, MAIN], options);
  expect(JSON.parse(stdout).tick).toBe(2);
  expect(status).not.toBe(0);
  expect(read('a.island')).toEqual(before);
  expect(readdirSync(folder)).toEqual(['a.island']);
});
