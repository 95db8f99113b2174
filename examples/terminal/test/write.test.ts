import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkDecoded, checkOutput, writeFile } from '../src/index.js';
import { noSpace, smallDisk } from './disk.js';
import { scratch } from './scratch.js';

afterEach(() => vi.restoreAllMocks());

test('short writes are continued until the file is whole', () => {
  const { at, read } = scratch();
  smallDisk(Infinity);
  writeFile(at('a'), 'cœur de lion');
  expect(read('a')).toBe('cœur de lion');
});

test.each([
  [noSpace, 'the disk is full'],
  [() => 0, 'the disk takes no more'],
])('a disk that fills up leaves the old file, and no other (%#)', (whenFull, reason) => {
  const { at, read, list } = scratch({ a: 'old' });
  smallDisk(5, whenFull);
  expect(() => writeFile(at('a'), 'a new and longer text')).toThrow(reason);
  expect([read('a'), list()]).toEqual(['old', ['a']]);
});

test('a disk that says "full" only when it is flushed leaves the old file too', () => {
  const { at, read } = scratch({ a: 'old' });
  vi.spyOn(fs, 'fsyncSync').mockImplementation(noSpace);
  expect(() => writeFile(at('a'), 'new')).toThrow('the disk is full');
  expect(read('a')).toBe('old');
});

test('the check finds a full disk, and leaves nothing behind', () => {
  const { at, list } = scratch();
  checkOutput(at('a'));
  smallDisk(0);
  expect(() => checkOutput(at('a'))).toThrow('the disk is full');
  expect(list()).toEqual([]);
});

test.each([
  ['locked', 'read-only'],
  ['sub', 'it is a folder'],
  ['new/', 'it is a folder'],
  ['none/a', 'no such file or folder'],
])('%s is refused by the check and by the write', (name, reason) => {
  const { at, read } = scratch({ locked: 'old', 'sub/a': '' });
  fs.chmodSync(at('locked'), 0o444);
  expect(() => checkOutput(at(name))).toThrow(reason);
  expect(() => writeFile(at(name), 'new')).toThrow(reason);
  expect(read('locked')).toBe('old');
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('a name may be as long as the system allows, and a longer one is refused early', () => {
    const { at, read } = scratch();
    writeFile(at('a'.repeat(255)), 'text');
    expect(read('a'.repeat(255))).toBe('text');
    expect(() => checkOutput(at('a'.repeat(256)))).toThrow('too long');
  });

  test('links are followed, even to a file that is not there yet', () => {
    const { at, read } = scratch({ 'sub/other': '' });
    fs.symlinkSync('sub/second', at('first'));
    fs.symlinkSync('target', at('sub/second'));
    writeFile(at('first'), 'text');
    expect(read('sub/target')).toBe('text');
    expect(fs.readlinkSync(at('first'))).toBe('sub/second');
  });

  test('a private file stays private', () => {
    const { at } = scratch({ a: 'old' });
    fs.chmodSync(at('a'), 0o600);
    writeFile(at('a'), 'new');
    expect(fs.statSync(at('a')).mode & 0o777).toBe(0o600);
  });

  test('a named pipe is written to, and not replaced', () => {
    const { at } = scratch();
    execFileSync('mkfifo', [at('pipe')]);
    const reader = fs.openSync(at('pipe'), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    writeFile(at('pipe'), 'text');
    expect(fs.readFileSync(reader, 'utf8')).toBe('text');
    fs.closeSync(reader);
  });

  test('an input is recognised under any name', () => {
    const { at } = scratch({ input: 'a', other: 'b' });
    fs.symlinkSync('input', at('soft'));
    fs.linkSync(at('input'), at('hard'));
    const inputs = [undefined, at('input')];
    for (const name of ['input', 'soft', 'hard']) {
      expect(() => checkOutput(at(name), inputs)).toThrow('would replace the input');
    }
    expect(() => checkOutput(at('other'), inputs)).not.toThrow();
  });
});

test('only what decoded whole may be rewritten', () => {
  const check = (bytes, as) => () => checkDecoded('a', bytes, new TextDecoder(as).decode(bytes));
  expect(check(Buffer.from('café', 'latin1'))).toThrow('not UTF-8');
  expect(check(Buffer.from('café \ufffd'))).not.toThrow();
  expect(check(Buffer.from('\ufeffcafé', 'utf16le'), 'utf-16le')).not.toThrow();
});
