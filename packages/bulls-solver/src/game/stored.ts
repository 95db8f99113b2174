// What all stored formats share: JSON with a `format` name and a `version`.
import { checkInteger, checkObject, wrongType } from '../checks.js';
import { at, BullsError, quote, type BullsErrorCode } from '../error.js';
import type { BullsMessage } from '../messages/english.js';
import { gameMessage } from '../messages/games.js';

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
  return at((cause) => gameMessage('in-stored', { what, cause }), read, code);
}

export function readJson(what: Stored, text: unknown): unknown {
  return inStored(what, () => {
    if (typeof text !== 'string') throw wrongType('not-text', 'text', text, 'invalid-save');
    checkSize(text);
    // trim() also removes a byte order mark.
    if (text.trim() === '') throw damaged(gameMessage('stored-empty', {}));
    try {
      return JSON.parse(text.trim()) as unknown;
    } catch (error) {
      const detail = (error as SyntaxError).message.replace(/[\p{Cc}\p{Bidi_C}]/gu, ' ');
      throw damaged(gameMessage('stored-not-json', { detail }));
    }
  });
}

/** For games and daily statistics only, whose readers are promised to take UTF-16 even without a BOM. */
export function readJsonOrBytes(what: Stored, input: string | Uint8Array): unknown {
  return readJson(what, typeof input === 'string' ? input : inStored(what, () => decode(input)));
}

function decode(bytes: Uint8Array): string {
  if (!ArrayBuffer.isView(bytes))
    throw damaged(gameMessage('stored-not-text', { given: quote(bytes) }));
  checkSize(bytes);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw damaged(gameMessage('stored-undecodable', {}));
  }
}

/** JSON starts with a BOM or an ASCII character, whose other byte in UTF-16 is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

function checkSize({ length }: string | Uint8Array): void {
  if (length <= MAX_MEGABYTES * 1_000_000) return;
  throw new BullsError('too-large', gameMessage('stored-too-large', { megabytes: MAX_MEGABYTES }));
}

export function writeJson(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

/** Checks the format and version of stored data, then has `read` check the rest. */
export function checkStored<T>(what: Stored, value: unknown, read: (fields: Fields) => T): T {
  const version = inStored(what, () => checkHeader(FORMATS[what], value), 'invalid-save');
  if (version > 1) {
    const cause = gameMessage('stored-newer-version', { version });
    throw new BullsError('unsupported-version', gameMessage('in-stored', { what, cause }));
  }
  return inStored(what, () => read(value as Fields), 'invalid-save');
}

/** Gives the version. */
function checkHeader(format: string, value: unknown): number {
  const fields = checkObject('JSON', value);
  if (fields.format === format) return checkInteger('version', fields.version, 1);
  throw damaged(gameMessage('stored-other-format', { format, given: quote(fields.format) }));
}
