import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleApp } from '../bench/size.js';
import { replyOf } from './reference.js';

const sizeOf = (code) => gzipSync(code, { level: 9 }).length;

test('an app that plays perfectly, with every book, fits in 30 KB, and needs nothing else', async () => {
  const code = await bundleApp();
  expect(sizeOf(code)).toBeLessThanOrEqual(30_000);
  const { play } = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  );
  expect(play((guess) => replyOf('4271', guess)).history.at(-1).guess).toBe('4271');
});
