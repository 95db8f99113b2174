// What all stored formats share: JSON with a `format` name and a `version`.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { checkInteger, checkObject, wrongType } from './checks.js';
import { at, quote, refusal } from './error.js';
import { message } from './messages/english.js';

export type Fields = Readonly<Record<string, unknown>>;

/** The name of each format. */
export const FORMATS = {
  game: 'kit/bulls-game',
  view: 'kit/bulls-game-view',
  statistics: 'kit/bulls-statistics',
  practice: 'kit/bulls-practice',
  duel: 'kit/bulls-duel',
  'duel-view': 'kit/bulls-duel-view',
  book: 'kit/bulls-book',
} as const;

export type Stored = keyof typeof FORMATS;

/** Version 2 added `feedback`, the hash in place of lists, and practice results in statistics. */
const VERSION = 2;

/** Room for a duel that carries a list of a million words. */
const MAX_MEGABYTES = 100;

export function hasFormat(what: Stored, value: unknown): boolean {
  return (Object(value) as Fields).format === FORMATS[what];
}

export function readJson(what: Stored, input: string | Uint8Array): unknown {
  return at('in-stored', { what }, () => {
    if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
      throw wrongType('The input', 'text or bytes', input, 'invalid-save');
    }
    checkSize(input);
    // trim() also removes a byte order mark.
    const text = (typeof input === 'string' ? input : legacyHookDecode(input)).trim();
    if (text === '') throw refusal('invalid-save', 'stored-empty', {});
    try {
      return JSON.parse(text) as unknown;
    } catch (error) {
      const detail = (error as SyntaxError).message.replace(/[\p{Cc}\p{Bidi_C}]/gu, ' ');
      throw refusal('invalid-save', 'stored-not-json', { detail });
    }
  });
}

/** Refuses what could not be read back. */
export function writeJson(what: Stored, value: unknown): string {
  const text = `${JSON.stringify(value)}\n`;
  at('in-stored', { what }, () => {
    checkSize(new TextEncoder().encode(text));
  });
  return text;
}

function checkSize({ length }: string | Uint8Array): void {
  if (length <= MAX_MEGABYTES * 1_000_000) return;
  throw refusal('too-large', 'stored-too-large', { megabytes: MAX_MEGABYTES });
}

/** Checks the format and version of stored data, then has `read` check the rest. */
export function checkStored<T>(
  what: Stored,
  value: unknown,
  read: (fields: Fields) => T,
  latest = VERSION,
): T {
  const check = <R>(step: () => R): R => at('in-stored', { what }, step, 'invalid-save');
  const version = check(() => checkHeader(FORMATS[what], value));
  if (version <= latest) return check(() => read(value as Fields));
  const cause = message('stored-newer-version', { version });
  throw refusal('unsupported-version', 'in-stored', { what, cause });
}

/** Gives the version. */
function checkHeader(format: string, value: unknown): number {
  const fields = checkObject('JSON', value);
  if (fields.format === format) return checkInteger('version', fields.version, 1);
  throw refusal('invalid-save', 'stored-other-format', { format, given: quote(fields.format) });
}
