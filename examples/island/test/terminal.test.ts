// How the command uses the terminal layer.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { seedsFlag } from '../src/flags.js';
import { island, jsonLines, MAIN, SMALL, workspace } from './command.js';

const hare = (failure) => `import { Rabbit } from '@kit/island-sim';
  export class Hare extends Rabbit {
    static traits = { ...Rabbit.traits, name: 'hare' };
    eat(turn) { if (turn.tick === 2) ${failure}; super.eat(turn); }
  }`;

test.each([
  'run --ticks 1 --config input --save input',
  'run --ticks 1 --map input --save ./input',
  'run --ticks 1 --species input --save input',
  'init input --map input --force',
])('%s is refused', (line) => {
  const { run, read, write } = workspace();
  write('input', '..');
  expect(run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would replace the input'),
  });
  expect(read('input', 'utf8')).toBe('..');
});

test('a closed pipe names the tick that was saved', async () => {
  const { folder, run } = workspace();
  const args = [MAIN, 'run', ...SMALL, '--workers', '0', '--stop', 'never', '--save', 'a.island'];
  const child = spawn(process.execPath, args, { cwd: folder });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.destroy();
  await once(child, 'close');
  const { tick } = JSON.parse(run('run --resume a.island --ticks 0 --workers 0 --json').stdout);
  expect(stderr).toContain(`ended at tick ${tick}. Saved to a.island.`);
});

test.each([
  ["throw new Error('boom')", 0, /Run 3.*boom/],
  ['process.exit(0)', 2, /Run 3.*process\.exit\(0\)/],
])('sweep --json keeps its rows when the third run does %s', (failure, workers, cause) => {
  const { run, write } = workspace();
  write('hare.mjs', hare(failure));
  const { status, stdout, stderr } = run(
    `sweep ${SMALL.join(' ')} --species hare.mjs --vary stop.ticks=0,1,5 --workers ${workers} --json`,
  );
  expect([status, JSON.parse(stdout).map((row) => row.run)]).toEqual([1, [1, 2]]);
  expect(stderr).toMatch(cause);
});

test('ranges are read as people type them, and several --seeds add up', () => {
  const lists = ['1–2', '5 - 6', '8..9,-1.5,old oak,run 7'].map((list) => `--seeds=${list}`);
  const line = 'sweep --width 1 --height 1 --ticks 1 --workers 0 --format ndjson';
  const seeds = jsonLines(island([...line.split(' '), ...lists]).stdout).map(({ seed }) => seed);
  expect(seeds).toEqual(['1', '2', '5', '6', '8', '9', '-1.5', 'old oak', 'run 7']);
});

test.each(['1:3', '1 2 3', '1 to 3', '1-2;5', '{1..3}'])('--seeds %s is refused', (list) => {
  expect(() => seedsFlag(list)).toThrow('as 1-3');
});
