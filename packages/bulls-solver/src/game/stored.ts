// What all stored formats share: JSON with a `format` name and a `version`.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { checkInteger, checkObject, wrongType } from '../checks.js';
import { at, BullsError, quote, type BullsErrorCode } from '../error.js';
import { message, type BullsMessage } from '../messages/english.js';

export type Fields = Readonly<Record<string, unknown>>;

/** The name of each format. All are at version 1. */
export const FORMATS = {
  game: 'kit/bulls-game',
  view: 'kit/bulls-game-view',
  statistics: 'kit/bulls-statistics',
  practice: 'kit/bulls-practice',
  duel: 'kit/bulls-duel',
} as const;

type Stored = keyof typeof FORMATS;

/** Room for well over a century of daily results. */
const MAX_MEGABYTES = 10;

export function damaged(cause: BullsMessage): BullsError {
  return new BullsError('invalid-save', cause);
}

/** Runs `read`, and says of a refusal which kind of data it is about. */
function inStored<T>(what: Stored, read: () => T, code?: BullsErrorCode): T {
  return at('in-stored', { what }, read, code);
}

export function readJson(what: Stored, input: string | Uint8Array): unknown {
  return inStored(what, () => {
    if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
      throw wrongType('The input', 'text or bytes', input, 'invalid-save');
    }
    checkSize(input);
    const text = typeof input === 'string' ? input : legacyHookDecode(input);
    // trim() also removes a byte order mark.
    if (text.trim() === '') throw damaged(message('stored-empty', {}));
    try {
      return JSON.parse(text.trim()) as unknown;
    } catch (error) {
      const detail = (error as SyntaxError).message.replace(/[\p{Cc}\p{Bidi_C}]/gu, ' ');
      throw damaged(message('stored-not-json', { detail }));
    }
  });
}

function checkSize({ length }: string | Uint8Array): void {
  if (length <= MAX_MEGABYTES * 1_000_000) return;
  throw new BullsError('too-large', message('stored-too-large', { megabytes: MAX_MEGABYTES }));
}

export function writeJson(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

/** Checks the format and version of stored data, then has `read` check the rest. */
export function checkStored<T>(what: Stored, value: unknown, read: (fields: Fields) => T): T {
  const version = inStored(what, () => checkHeader(FORMATS[what], value), 'invalid-save');
  if (version > 1) {
    const cause = message('stored-newer-version', { version });
    throw new BullsError('unsupported-version', message('in-stored', { what, cause }));
  }
  return inStored(what, () => read(value as Fields), 'invalid-save');
}

/** Gives the version. */
function checkHeader(format: string, value: unknown): number {
  const fields = checkObject('JSON', value);
  if (fields.format === format) return checkInteger('version', fields.version, 1);
  throw damaged(message('stored-other-format', { format, given: quote(fields.format) }));
}
