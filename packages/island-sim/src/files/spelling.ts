// Settings as people write them, turned into the one spelling that the checks know.
import type { GenericSchema } from 'valibot';
import { isScalar, visit, type Document, type Scalar } from 'yaml';
import type { SettingValue } from '../config/merge.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { entriesOf, schemaOf } from '../config/schema.js';

/** Settings whose text is kept exactly. */
const FREE_TEXT = ['seed', 'emoji', 'map', '$schema'];
/** Settings whose value is a name. */
const NAMES = ['preset', 'when'];

/** Reads a value as typed on a command line: a number, `true`, `false`, `null`, or else text. */
export function parseValue(text: string): SettingValue {
  const word = text.trim();
  if (/^(true|false|null)$/i.test(word)) return JSON.parse(word.toLowerCase()) as SettingValue;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) ? Number(word) : word;
}

/** What a text means at a dotted path: "4" is a number, `yes` is true, and `40%` is 40. */
export function readValue(
  path: string,
  text: string,
  isPercent = path.includes('Percent'),
): SettingValue {
  const key = path.slice(path.lastIndexOf('.') + 1);
  if (FREE_TEXT.includes(key)) return text;
  const word = text.trim();
  if (NAMES.includes(key)) return word.toLowerCase();
  if (/^(yes|on)$/i.test(word)) return true;
  if (/^(no|off)$/i.test(word)) return false;
  const value = parseValue(isPercent ? word.replace(/%$/, '') : word);
  return typeof value === 'string' ? word : value;
}

/** Every key of a schema, at any depth. */
function keysOf(schema: GenericSchema, keys = new Set<string>()): Set<string> {
  for (const [key, inner] of Object.entries(entriesOf(schema))) keysOf(inner, keys.add(key));
  return keys;
}

/** The keys that a config with these species can have. */
export function settingKeys(options: SpeciesOptions): Set<string> {
  return keysOf(schemaOf(resolveConfig({}, options)));
}

/** Gives each key the letter case that it has in `known`, and hands each plain value to `fix`. */
export function respell(
  document: Document,
  known: Iterable<string>,
  fix: (path: string, value: Scalar) => void,
): void {
  const spellings = new Map(Array.from(known, (key) => [key.toLowerCase(), key]));
  const spell = (step: string): string => spellings.get(step.toLowerCase()) ?? step;
  visit(document, {
    Pair(_, pair, ancestors) {
      const { key, value } = pair;
      if (!isScalar(key) || typeof key.value !== 'string') return;
      key.value = key.value.split('.').map(spell).join('.');
      if (!isScalar(value)) return;
      const keys = [...ancestors, pair].flatMap((node) => ('key' in node ? String(node.key) : []));
      fix(keys.join('.'), value);
    },
  });
}
