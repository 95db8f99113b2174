import { isMap, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { badArgument, checkOptions, isRecord } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { settingAt } from '../config/merge.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { decodeText } from '../decode.js';
import { IslandError, printable, quote, reasonOf } from '../error.js';
import type { SettingValue } from '../experiments/unit.js';
import { LIMITS } from '../limits.js';

/** The YAML reader's time grows with the square of its keys, and its stack with their nesting. */
function checkWork(text: string): void {
  if (text.replace(/[^:,[{?-]/g, '').length <= LIMITS.configItems) return;
  throw new IslandError('too-large', `A config has at most ${LIMITS.configItems} keys and items.`);
}

/** Where a setting's key is written, or the nearest heading above it that is. */
function offsetOf(document: Document, path: string): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const step of path.split('.')) {
    if (!isMap(node)) break;
    const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
    if (isScalar(pair?.key)) offset = pair.key.range?.[0];
    node = pair?.value;
  }
  return offset;
}

function readSettings(document: Document): IslandSettings {
  // As a number, the seed 007 would be another seed than it is on a command line.
  const seed = document.get('seed', true);
  if (isScalar(seed) && typeof seed.value === 'number' && String(seed.value) !== seed.source) {
    seed.value = seed.source;
  }
  let settings: unknown;
  try {
    settings = document.toJS() ?? {};
  } catch (cause) {
    throw new IslandError('invalid-config', reasonOf(cause), {}, { cause });
  }
  if (isRecord(settings)) delete settings.$schema;
  return settings as IslandSettings;
}

/**
 * Reads a config in YAML or JSON and checks it. It returns only what the file says, so that it can
 * be laid over other settings. An error names the line, the path and the nearest right key.
 */
export function parseConfig(
  source: string | Uint8Array,
  options: SpeciesOptions = {},
): IslandSettings {
  checkOptions(options, ['species']);
  const text = decodeText(source);
  if (text.trim() === '') throw new IslandError('invalid-config', 'The config is empty.');
  checkWork(text);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
  });
  const fault = document.errors.at(0) ?? document.warnings.at(0);
  if (fault) {
    const { line, col } = lineCounter.linePos(fault.pos[0]);
    const problem =
      fault.code === 'MULTIPLE_DOCS'
        ? 'A config has only one document'
        : printable(fault.message.slice(0, 200));
    throw new IslandError(
      'invalid-config',
      `Line ${line}, column ${col}: ${problem}. It must be YAML or JSON; a comment starts with "#".`,
    );
  }
  const settings = readSettings(document);
  try {
    resolveConfig(settings, options);
    return settings;
  } catch (error) {
    if (!(error instanceof IslandError)) throw error;
    const offset = offsetOf(document, error.place.path ?? '');
    if (offset === undefined) throw error;
    const { line } = lineCounter.linePos(offset);
    throw new IslandError(error.code, `Line ${line}: ${error.message}`, error.place);
  }
}

/** Reads a value as typed on a command line: a number, `true`, `false`, `null`, or else text. */
export function parseValue(text: string): SettingValue {
  if (typeof text !== 'string') throw badArgument('A value', 'a string', text);
  const word = text.trim();
  if (/^(true|false|null)$/i.test(word)) return JSON.parse(word.toLowerCase()) as SettingValue;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) ? Number(word) : word;
}

/** Reads `species.wolf.speed=4` as settings. They are checked when they are resolved. */
export function parseSetting(text: string): IslandSettings {
  const equals = typeof text === 'string' ? text.indexOf('=') : -1;
  if (equals < 1) {
    throw new IslandError(
      'invalid-config',
      `${quote(text)} must be KEY=VALUE, as in species.wolf.speed=4.`,
    );
  }
  const [path, value] = [text.slice(0, equals).trim(), text.slice(equals + 1)];
  return settingAt(path, path === 'seed' ? value : parseValue(value));
}
