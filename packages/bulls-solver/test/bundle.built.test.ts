import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleApp } from '../bench/size.js';
import { replyOf } from './reference.js';

test('an app that plays perfectly fits in 14 KB, and needs nothing else', async () => {
  const code = await bundleApp();
  expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(14_000);
  const { play } = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  );
  expect(play((guess) => replyOf('4271', guess)).history.at(-1).guess).toBe('4271');
});
