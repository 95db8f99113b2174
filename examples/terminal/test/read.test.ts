import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { expandPatterns, listFolder, readBytes, readFile, readFileIfExists } from '../src/index.js';
import { scratch } from './scratch.js';

const JSON_FILE = {
  maxBytes: 100,
  parse: (bytes) => JSON.parse(String(bytes)),
  error: SyntaxError,
};
const names = (paths) => paths.map((path) => basename(path));

test('a file may reach its limit, but not pass it', async () => {
  const { at } = scratch({ a: '12345' });
  expect(await readBytes(at('a'), 5)).toHaveLength(5);
  await expect(readBytes(at('a'), 4)).rejects.toThrow('the limit is 4 bytes');
});

test('a complaint about the content names the file', async () => {
  const { at } = scratch({ bad: '{' });
  await expect(readFile(at('bad'), JSON_FILE)).rejects.toThrow(`${at('bad')}: `);
});

test('only a missing file counts as not saved yet', async () => {
  const { folder, at } = scratch({ good: '7', bad: '{' });
  expect(await readFileIfExists(at('good'), JSON_FILE)).toBe(7);
  expect(await readFileIfExists(at('none'), JSON_FILE)).toBeUndefined();
  await expect(readFileIfExists(at('bad'), JSON_FILE)).rejects.toThrow(SyntaxError);
  await expect(readFileIfExists(folder, JSON_FILE)).rejects.toThrow('it is a folder');
});

test('a folder is listed as people count, without hidden files', () => {
  const { folder } = scratch({ a10: '', a2: '', '.hidden': '' });
  expect(names(listFolder(folder))).toEqual(['a2', 'a10']);
});

test('patterns expand in order, and brackets are plain characters', async () => {
  const { at } = scratch({
    'set (1) [a]/10.txt': '',
    'set (1) [a]/2.txt': '',
    'set (1) [a]/2.sol': '',
  });
  const paths = await expandPatterns(['spiral', at('set (1) [a]/*.txt'), at('set*/?.sol')]);
  expect(names(paths)).toEqual(['spiral', '2.txt', '10.txt', '2.sol']);
  await expect(expandPatterns([at('*.h')])).rejects.toThrow('No file matches');
});
