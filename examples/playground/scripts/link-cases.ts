// Generated Herbert share links, and what must hold of them. The tests and the fuzzer both use these.
import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { createLevel, type Level } from '@kit/herbert-grid';
import fc from 'fast-check';
import { formatLink, LinkError, parseLink, type Shared } from '../src/herbert/state/link.js';
import { RULES } from '../src/herbert/wording.js';

const text = fc.string({ unit: 'binary', maxLength: 40 });

const level: fc.Arbitrary<Level> = fc
  .record({
    cells: fc.string({ unit: fc.constantFrom('.', 'o', '*', 'x'), maxLength: 200, size: 'max' }),
    width: fc.integer({ min: 1, max: 30 }),
    robot: fc.nat(),
    heading: fc.constantFrom('up', 'right', 'down', 'left'),
    byteLimit: fc.option(fc.integer({ min: 1, max: 10_000_000 })),
    points: fc.option(fc.nat(10_000_000)),
    title: fc.option(text),
  })
  .map(({ cells, width, robot, heading, ...facts }) => {
    const at = robot % (cells.length + 1);
    const rows = `${cells.slice(0, at)}.${cells.slice(at)}`.match(new RegExp(`.{1,${width}}`, 'g'));
    return createLevel({
      ...facts,
      rows: (rows ?? []).map((row) => row.padEnd(width, '.')),
      start: { x: at % width, y: Math.floor(at / width), heading },
    });
  });

const shared: fc.Arbitrary<Shared> = fc.record(
  {
    level: fc.oneof(fc.constantFrom('challenge', 'spiral'), level),
    rules: fc.constantFrom(...RULES),
    program: fc.option(text.map((source) => source.replaceAll('\r', '\n'))),
  },
  { noNullPrototype: true },
);

/** A link around any content, made without the page's own code. */
export function linkOf(content: string | Uint8Array): string {
  return `#share=${deflateSync(content).toString('base64url')}`;
}

/** Replaces a stretch of a text. */
const damage = fc
  .tuple(fc.nat(), fc.oneof(fc.nat(3), fc.nat()), fc.oneof(fc.string(), text))
  .map(([seed, length, insert]) => (whole: string): string => {
    const at = seed % (whole.length + 1);
    return whole.slice(0, at) + insert + whole.slice(at + length);
  });

async function read(link: string): Promise<Shared | undefined> {
  try {
    return await parseLink(link);
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}

async function assertRoundTrip(data: Shared): Promise<void> {
  assert.deepEqual(await parseLink(await formatLink(data)), data);
}

async function assertSoundOrRefused(content: string | Uint8Array): Promise<void> {
  const data = await read(linkOf(content));
  if (data) await assertRoundTrip(data);
}

const FIELDS = ['level', 'rules', 'program', 'rows', 'start', 'x', 'heading', 'byteLimit', 'title'];

function envelope(data: Shared, replacer?: (key: string, value: unknown) => unknown): string {
  return JSON.stringify({ format: 'kit/herbert-link', version: 1, data }, replacer);
}

/** Only once, since `other` may have a field of that name too. */
function replacing(field: string, other: unknown): (key: string, value: unknown) => unknown {
  let isDone = false;
  return (key, value) => {
    if (key !== field || isDone) return value;
    isDone = true;
    return other;
  };
}

export const PROPERTIES: Record<string, fc.IAsyncProperty<unknown>> = {
  'a link reads back as it was written': fc.asyncProperty(shared, assertRoundTrip),

  'a damaged link is refused or unharmed, never misread': fc.asyncProperty(
    shared,
    damage,
    async (data, harm) => {
      const found = await read(harm(await formatLink(data)));
      if (found) assert.deepEqual(found, data);
    },
  ),

  'damaged JSON in a sound link is refused or valid': fc.asyncProperty(
    shared,
    damage,
    (data, harm) => assertSoundOrRefused(harm(envelope(data))),
  ),

  'any value in any field is refused or valid': fc.asyncProperty(
    shared,
    fc.constantFrom(...FIELDS),
    fc.jsonValue(),
    (data, field, other) => assertSoundOrRefused(envelope(data, replacing(field, other))),
  ),

  'any bytes are refused or valid': fc.asyncProperty(fc.uint8Array(), assertSoundOrRefused),
};
