import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from './scratch.js';

const DEMO = fileURLToPath(new URL('demo.js', import.meta.url));
const UNDER_NPM = { npm_lifecycle_script: 'node scripts/launch.js demo' };

function demo(line, { env, ...options } = {}) {
  return spawnSync(process.execPath, [DEMO, ...line.split(' ')], {
    encoding: 'utf8',
    timeout: 30_000,
    env: { ...process.env, ...env },
    ...options,
  });
}

/** Starts a process, and waits until it is at work. */
async function start(args, env) {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  while (!output.stdout.includes('ready')) await once(child.stdout, 'data');
  return { child, ended };
}

async function interruptTwice(child, gapMs) {
  child.kill('SIGINT');
  await sleep(gapMs);
  child.kill('SIGINT');
}

describe('flags', () => {
  test.each([
    ['--seed -5', { seed: '-5' }],
    ['--seed=--json', { seed: '--json' }],
    ['--seed a --seed a', { seed: 'a' }],
    ['--add 1 --add 9', { add: [1, 9] }],
    ['--max-work 4e8', { maxWork: 400_000_000 }],
    ['--max-work 2.5E6', { maxWork: 2_500_000 }],
  ])('%s is read without a word', (flags, read) => {
    const { stdout, stderr } = demo(`flags ${flags}`);
    expect([JSON.parse(stdout), stderr]).toEqual([read, '']);
  });

  test.each([
    ['--seed --json', '--seed needs a value'],
    ['--seed -j', '--seed needs a value'],
    ['--add 10', 'from 1 to 9'],
    ['--shard 3/2', 'K from 1 to N'],
    ['--add 1.5', 'whole number'],
    ['--max-work 1.25e1', 'whole number'],
    ['--max-work 1.000', 'whole number'],
  ])('%s is refused', (flags, message) => {
    const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(message) };
    expect(demo(`flags ${flags}`)).toMatchObject(refusal);
  });

  test('a value that is dropped gets a warning', () => {
    expect(demo('flags --seed a --seed b')).toMatchObject({
      stdout: '{"seed":"b"}\n',
      stderr: expect.stringContaining('"a" is ignored'),
    });
  });

  test("a flag that npm kept is reported, but npm's own settings are not", () => {
    expect(demo('flags', { env: { ...UNDER_NPM, npm_config_max_work: 'true' } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('npm kept --max-work'),
    });
    expect(demo('flags', { env: { ...UNDER_NPM, npm_config_json: 'true' } }).status).toBe(0);
    expect(demo('flags', { env: { npm_config_max_work: 'true' } }).status).toBe(0);
  });
});

describe('output', () => {
  test("users' text cannot steer the terminal", () => {
    expect(demo('echo --seed \x1b\x9b\u202e')).toMatchObject({
      stdout: '"\\u001b\\u009b\\u202e"\n',
      stderr: '\ufffd\ufffd\ufffd\n',
    });
  });

  test.skipIf(!existsSync('/dev/full')).each(['--help', 'echo --seed 1', 'work'])(
    '%s on a full disk is one line and status 2',
    (line) => {
      const full = openSync('/dev/full', 'w');
      const { status, stderr } = demo(line, { stdio: ['ignore', full, 'pipe'] });
      closeSync(full);
      expect(status).toBe(2);
      expect(stderr).toMatch(/^(1\n)?Cannot write stdout: the disk is full\.\n(saved\n)?$/);
    },
  );

  test.skipIf(process.platform === 'win32')(
    'a short write to a redirected stdout is noticed',
    () => {
      const script = `trap '' XFSZ; ulimit -f 1; "$0" "$1" flags --seed ${'a'.repeat(3000)} > out`;
      const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, DEMO], {
        cwd: scratch().folder,
        encoding: 'utf8',
      });
      expect([status, stderr]).toEqual([2, 'Cannot write stdout: file too large.\n']);
    },
  );

  test('a pipe gets no colours, even in CI', () => {
    expect(demo('red', { env: { CI: 'true', NO_COLOR: '' } }).stdout).toBe('red\n');
  });

  test.each([
    [0, 'would replace the input stdin'],
    [1, 'stdout is redirected to it'],
  ])('the file behind descriptor %i is no place to save', (fd, message) => {
    const { folder, at } = scratch({ file: '' });
    const file = openSync(at('file'), 'r+');
    const stdio = ['pipe', 'pipe', 'pipe'].map((pipe, index) => (index === fd ? file : pipe));
    const { status, stderr } = demo('save', { cwd: folder, stdio });
    closeSync(file);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('an exit before the work is done is no success', () => {
    expect(demo('exit')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('process.exit(0)'),
    });
  });
});

describe.skipIf(process.platform === 'win32')('stopping', () => {
  const SAVED = { status: 0, stderr: 'saved\n' };

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s lets the command finish', async (signal) => {
    const { child, ended } = await start([DEMO, 'work']);
    child.kill(signal);
    expect(await ended).toMatchObject(SAVED);
  });

  test('so does a closed pipe', async () => {
    const { child, ended } = await start([DEMO, 'work']);
    child.stdout.destroy();
    expect(await ended).toMatchObject(SAVED);
  });

  test.each([false, true])('so does the death of npm (with a shell between: %s)', async (shell) => {
    const npm = `require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit', shell: ${shell} })`;
    const { child, ended } = await start(['-e', npm, DEMO, 'work'], UNDER_NPM);
    child.kill('SIGKILL');
    expect((await ended).stderr).toBe('saved\n');
  });

  test("npm's repeat of a Ctrl-C is not a second one", async () => {
    const { child, ended } = await start([DEMO, 'work'], { SAVING_MS: '1500' });
    await interruptTwice(child, 20);
    expect(await ended).toMatchObject(SAVED);
  });

  test('a second Ctrl-C ends a command that waits', async () => {
    const { child, ended } = await start([DEMO, 'wait']);
    await interruptTwice(child, 700);
    const { status, signal } = await ended;
    // On a busy machine, the watchdog may lose patience before the main thread has exited.
    expect([130, 'SIGINT']).toContain(status ?? signal);
  });

  test('it ends one that loops too, and gives the screen back', async () => {
    const { child, ended } = await start([DEMO, 'loop']);
    await interruptTwice(child, 700);
    const { signal, stdout, stderr } = await ended;
    expect(signal).toBe('SIGINT');
    expect(stdout.endsWith('\x1b[?1049l')).toBe(true);
    expect(stderr).toContain('Stopped by force');
  });
});

test('a thread that exits or throws costs only its own unit', () => {
  const { status, stdout, stderr } = demo('pool');
  const exited = 'A worker failed: its thread called process.exit(0).';
  expect(JSON.parse(stdout)).toEqual(['A', exited, 'A worker failed: boom', exited, exited, 'B']);
  expect([status, stderr]).toEqual([1, `error: ${exited}\n`]);
});

describe('piped answers', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from('\ufeff\r\n a🔴 \r\n')],
    ['UTF-16', utf16('\ufeffa🔴\r\n')],
    ['big-endian UTF-16', utf16('\ufeffa🔴\r\n').swap16()],
  ])('are read in %s', (_, input) => {
    expect(demo('ask', { input }).stdout).toBe('"a🔴"\n');
  });

  test('have a longest line', () => {
    expect(demo('ask', { input: 'a'.repeat(10_001) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('over 10000 characters'),
    });
  });
});
