import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { withKeptFile } from '../src/index.js';
import { noSpace, smallDisk } from './disk.js';
import { scratch } from './scratch.js';

afterEach(() => vi.restoreAllMocks());

const DEMO = fileURLToPath(new URL('demo.js', import.meta.url));
const JSON_FILE = { maxBytes: 20, parse: (bytes) => JSON.parse(String(bytes)), error: SyntaxError };
const keep = (path, task) => withKeptFile(path, JSON_FILE, task);

test('changes take turns, also after one that fails', async () => {
  const { at, read, list } = scratch();
  await expect(keep(at('count'), noSpace)).rejects.toThrow('ENOSPC');
  const increment = async (file) => {
    const count = (await file.read()) ?? 0;
    await sleep(10);
    await file.replace(String(count + 1));
  };
  await Promise.all([1, 2, 3, 4].map(() => keep(at('count'), increment)));
  expect([read('count'), list()]).toEqual(['4', ['count']]);
});

test('processes that meet the lock of a killed one hold it one at a time', async () => {
  const { at, read, list } = scratch({ count: '0' });
  spawnSync(process.execPath, [DEMO, 'hold', '--seed', at('count')]);
  expect(list()).toHaveLength(2);
  const count = () => promisify(execFile)(process.execPath, [DEMO, 'count', '--seed', at('count')]);
  await Promise.all([1, 2, 3, 4].map(count));
  expect([read('count'), list()]).toEqual(['4', ['count']]);
});

test('a file in use is refused under any name, while its neighbour is free', async () => {
  const { at } = scratch();
  fs.symlinkSync('a', at('link'));
  await keep(at('a'), async () => {
    expect(await keep(at('b'), () => 'free')).toBe('free');
    await expect(keep(at('link'), () => 'taken')).rejects.toThrow(
      `Cannot write ${at('link')}: another command (process ${process.pid}) is using it.`,
    );
  });
});

test.each([
  ['long ago', new Date(0)],
  ['in the future', new Date(Date.now() + 86_400_000)],
])('a lock dated %s is taken over, and its holder writes no more', async (_, date) => {
  const { at, read, list } = scratch();
  await keep(at('a'), async (first) => {
    fs.utimesSync(at(list()[0]), date, date);
    await keep(at('a'), (second) => second.replace('2'));
    await expect(first.replace('1')).rejects.toThrow('taken it over');
    expect(() => first.append('1')).toThrow('taken it over');
  });
  expect(read('a')).toBe('2');
});

test('what could not be read back is not written', async () => {
  const { at, read } = scratch({ a: '[1]' });
  await keep(at('a'), async (file) => {
    await expect(file.replace('[1,')).rejects.toThrow(`Cannot write ${at('a')}`);
    await expect(file.replace('1'.repeat(21))).rejects.toThrow('the limit is 20 bytes');
    expect(() => file.append(' '.repeat(18))).toThrow('the limit is 20 bytes');
  });
  expect(read('a')).toBe('[1]');
});

test('a list grows at its end, and stays whole when the disk fills up', async () => {
  const { at, read } = scratch();
  smallDisk(8);
  await keep(at('a'), (file) => {
    file.append('[1]');
    file.append(',2]', ']');
    expect(() => file.append(',3000]', ']')).toThrow('the disk is full');
  });
  expect(read('a')).toBe('[1,2]');
});
