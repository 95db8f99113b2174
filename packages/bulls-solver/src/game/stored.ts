import { checkInteger, checkObject } from '../checks.js';
import { at, BullsError, quote } from '../error.js';
import { placeMessage } from '../messages/places.js';

/** Room for well over a century of daily results. */
const MAX_STORED = 10_000_000;

/** Reads JSON as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function readJson(what: string, input: string | Uint8Array): unknown {
  const refuse = (fault: string): BullsError => new BullsError('invalid-save', `${what}: ${fault}`);
  if (typeof input !== 'string' && !ArrayBuffer.isView(input))
    throw refuse(`Expected text or bytes, not ${quote(input)}.`);
  if (input.length > MAX_STORED)
    throw new BullsError('too-large', `${what}: It is over the limit of 10 MB.`);
  let text: string;
  try {
    text =
      typeof input === 'string'
        ? input
        : new TextDecoder(encodingOf(input), { fatal: true }).decode(input);
  } catch {
    throw refuse('It is not UTF-8 or UTF-16 text.');
  }
  // trim() also removes a byte order mark.
  if (text.trim() === '') throw refuse('It is empty.');
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/[\p{Cc}\p{Bidi_C}]/gu, ' ');
    throw refuse(`It is not valid JSON (${detail}).`);
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** Checks the format and version of stored data, then has `read` check the rest. */
export function checkStored<T>(
  what: string,
  format: string,
  value: unknown,
  read: (fields: Readonly<Record<string, unknown>>) => T,
): T {
  const [fields, version] = at(
    (cause) => placeMessage('in-field', { name: what, cause }),
    () => {
      const object = checkObject('It', value);
      if (object.format !== format) {
        throw new BullsError(
          'invalid-save',
          `format must be "${format}", not ${quote(object.format)}.`,
        );
      }
      return [object, checkInteger('version', object.version, 1)] as const;
    },
    'invalid-save',
  );
  if (version > 1) {
    throw new BullsError(
      'unsupported-version',
      `${what}: Version ${version} needs a newer @kit/bulls-solver.`,
    );
  }
  return at(
    (cause) => placeMessage('in-field', { name: what, cause }),
    () => read(fields),
    'invalid-save',
  );
}
