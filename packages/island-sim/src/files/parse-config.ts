import type { Scalar } from 'yaml';
import { isRecord } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { settingAt } from '../config/merge.js';
import { withStoredVersion } from '../config/migrate.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { quote, refusal, within } from '../error.js';
import { messageOf } from '../format-message.js';
import { SourceDocument } from './document.js';
import { readValue, respell, settingKeys } from './spelling.js';

/** The groups below the top level: a species or a kind of plant, and its table of percentages. */
const INNER_GROUP = /^(species|plants)\.[^.]+(\.(eatsPercent|habitatPercent|eatenByPercent))?$/;

/** The rows of a map as they stand in the file. Without `|`, YAML joins them into one line. */
function rowsAsWritten({ type, range, value }: Scalar, text: string): unknown {
  if (!range || type === 'BLOCK_LITERAL' || typeof value !== 'string') return value;
  const written = text.slice(range[0], range[1]);
  if (type === 'BLOCK_FOLDED') return written.slice(written.indexOf('\n') + 1);
  // Escapes show that the writer chose the line ends.
  if (written.includes('\\')) return value;
  return type === 'PLAIN' ? written : written.slice(1, -1);
}

/** What the writer meant by a value, where YAML alone would read something else. */
function intended(path: string, scalar: Scalar, text: string): unknown {
  const { value, source } = scalar;
  // A seed that lost a letter in decoding would silently give another run.
  if (path === 'seed' && source?.includes('\ufffd')) {
    const error = refusal('invalid-config', 'not-utf-8', {}, { path });
    throw within(error, messageOf('at-setting', { path }));
  }
  if (path === 'terrain.map') return rowsAsWritten(scalar, text);
  // As a number, the seed 007 would be another seed than it is on a command line.
  if (path === 'seed' && typeof value === 'number' && String(value) !== source) return source;
  // A heading with nothing under it changes nothing. A null that is written out is refused later.
  if (value === null && source === '' && INNER_GROUP.test(path)) return {};
  return typeof value === 'string' ? readValue(path, value) : value;
}

/**
 * Reads a config in YAML or JSON and checks it. It returns only what the file says, so that it can
 * be laid over other settings. An error names the line, the path and a near key if there is one.
 */
export function parseConfig(
  source: string | Uint8Array,
  options: SpeciesOptions = {},
): IslandSettings {
  const document = new SourceDocument(source);
  respell(document.yaml, settingKeys(options), (path, scalar) => {
    scalar.value = intended(path, scalar, document.text);
  });
  const data = document.data() ?? {};
  if (isRecord(data)) delete data.$schema;
  const settings = withStoredVersion(data);
  document.withLines(() => resolveConfig(settings, options));
  return settings;
}

/** Reads `species.wolf.speed=4` as settings. They are checked when they are resolved. */
export function parseSetting(text: string): IslandSettings {
  const equals = typeof text === 'string' ? text.indexOf('=') : -1;
  if (equals < 1) {
    throw refusal('invalid-config', 'not-key-value', { value: quote(text) });
  }
  const path = text.slice(0, equals).trim();
  const value = text.slice(equals + 1);
  if (path === 'seed') return { seed: value };
  return settingAt(path, /^\s*null\s*$/i.test(value) ? null : readValue(path, value.trim()));
}
