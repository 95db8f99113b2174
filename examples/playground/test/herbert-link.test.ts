import { readFileSync } from 'node:fs';
import { createLevel } from '@kit/herbert-grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkOf, PROPERTIES } from '../scripts/link-cases.js';
import { formatLink, MAX_LINK_LENGTH, parseLink } from '../src/herbert/state/link.js';
import { MAX_PROGRAM_LENGTH } from '../src/herbert/state/schemas.js';

const fixture = readFileSync(
  new URL('fixtures/herbert-link-v1.txt', import.meta.url),
  'utf8',
).trim();
const data = { level: 'spiral', rules: 'strict', program: null };
const link = (change, version = 1) =>
  linkOf(JSON.stringify({ format: 'kit/herbert-link', version, data: { ...data, ...change } }));

test.each(Object.entries(PROPERTIES))('%s', (_, property) =>
  fc.assert(property, { seed: 25, numRuns: 100 }),
);

test.each(['', '.', ').'])('a version 1 link opens, with "%s" after it', async (tail) => {
  expect(await parseLink(fixture + tail)).toEqual({
    level: createLevel({
      rows: ['.x*', '..o'],
      start: { x: 0, y: 1, heading: 'right' },
      byteLimit: 3,
      points: 500,
      title: '<img src=x> & <b>co</b>',
    }),
    rules: 'classic',
    program: 'ss',
  });
});

test('line ends in a program become those of the editor', async () => {
  expect((await parseLink(link({ program: 'a:s\r\nb:a\rb' }))).program).toBe('a:s\nb:a\nb');
});

test('the largest level and the longest program fit in a link', async () => {
  const noise = (symbols, length, seed) =>
    fc.sample(fc.constantFrom(...symbols), { numRuns: length, seed, unbiased: true }).join('');
  const rows = `.${noise('.o*x', 256 * 256 - 1, 1)}`.match(/.{256}/g);
  // JSON spends six bytes on each of these.
  const program = noise('\x01\x02\x03\x04\x05\x06\x0e\x0f', MAX_PROGRAM_LENGTH, 2);
  const largest = { ...data, level: createLevel({ rows, start: { x: 0, y: 0 } }), program };
  expect(await parseLink(await formatLink(largest))).toEqual(largest);
});

test.each([
  ['cut short', () => fixture.slice(0, -4)],
  ['#share=', () => '#other'],
  ['version 2', () => link({}, 2)],
  ['no built-in level "nowhere"', () => link({ level: 'nowhere' })],
  ['rules', () => link({ rules: 'loose' })],
  ['program', () => link({ program: 's'.repeat(MAX_PROGRAM_LENGTH + 1) })],
  ['longer than', () => `#share=${'A'.repeat(MAX_LINK_LENGTH)}`],
  ['unpacks to more than', () => linkOf(new Uint8Array(20e6))],
  ['not kit/herbert-link', () => linkOf('['.repeat(100_000))],
])('a bad link is refused with its cause: %s', async (cause, make) => {
  await expect(parseLink(make())).rejects.toMatchObject({
    name: 'LinkError',
    message: expect.stringContaining(cause),
  });
});
