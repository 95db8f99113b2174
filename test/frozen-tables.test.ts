// An exported table is shared by the whole process, so one caller's `sort` would change every other's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../scripts/workspace.js';

const entries = readdirSync(join(root, 'packages')).flatMap((name) => {
  const { exports } = JSON.parse(
    readFileSync(join(root, 'packages', name, 'package.json'), 'utf8'),
  );
  return Object.values(exports).flatMap(({ '@kit/source': file }) =>
    file ? join('packages', name, file) : [],
  );
});

/** The paths of all that can be changed in a value, the static fields of classes included. */
function changeable(value, path, seen = new Set()) {
  if (Object(value) !== value || seen.has(value)) return [];
  seen.add(value);
  // CodeMirror's own objects, which only name a kind of effect.
  if (value.constructor?.name === 'StateEffectType') return [];
  // Freezing does not protect what these hold.
  const isCollection = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
  if (isCollection || (typeof value === 'object' && !Object.isFrozen(value))) return [path];
  return Object.entries(value).flatMap(([key, part]) => changeable(part, `${path}.${key}`, seen));
}

test('the check sees into tables and classes', () => {
  class Hare {
    static traits = Object.freeze({ eats: {}, names: Object.freeze(new Set()) });
    age = 0;
  }
  expect(changeable(Hare, 'Hare')).toEqual(['Hare.traits.eats', 'Hare.traits.names']);
  expect(entries.length).toBeGreaterThan(4);
});

test.each(entries)('every table that %s exports is frozen throughout', async (entry) => {
  const exported = Object.entries(await import(join(root, entry)));
  expect(exported.flatMap(([name, value]) => changeable(value, name))).toEqual([]);
});
