// Checks of arguments at run time, since callers in plain JavaScript get no help from the types.
import { herbertError, type HerbertErrorCode } from './error.js';
import type { TYPE_MESSAGES } from './messages/arguments.js';

const MAX_QUOTED = 40;

/** Writes as escapes whatever could drive a terminal or hide in a text. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
  });
}

/** Shows a text in a message: in quotes, short and safe. */
export function quote(text: string): string {
  return `"${escapeControls(text.slice(0, MAX_QUOTED))}${text.length > MAX_QUOTED ? '…' : ''}"`;
}

/** Shows any value in a message. An object is null, which each language words in its own way. */
export function show(value: unknown): string | null {
  if (typeof value === 'object' && value !== null) return null;
  return typeof value === 'string'
    ? quote(value)
    : escapeControls(String(value).slice(0, MAX_QUOTED));
}

export function checkType(
  holds: boolean,
  name: string,
  key: keyof typeof TYPE_MESSAGES,
  value: unknown,
): void {
  if (!holds) throw herbertError('invalid-argument', key, { name, given: show(value) });
}

export function checkChoice<T>(
  value: T,
  choices: readonly T[],
  name: string,
  code: HerbertErrorCode = 'invalid-argument',
): T {
  if (choices.includes(value)) return value;
  throw herbertError(code, 'not-a-choice', {
    name,
    choices: choices.map(String),
    given: show(value),
  });
}

export function checkInteger(
  value: number,
  min: number,
  max: number,
  name: string,
  code: HerbertErrorCode = 'invalid-argument',
): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw herbertError(code, 'not-a-whole-number', { name, min, max, given: show(value) });
}

export function checkNumber(value: number, min: number, max: number, name: string): void {
  if (Number.isFinite(value) && value >= min && value <= max) return;
  throw herbertError('invalid-argument', 'not-a-number', { name, min, max, given: show(value) });
}

/** Refuses a misspelt option, which would otherwise be a silent default. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw herbertError('invalid-argument', 'not-options', {
      names: [...names],
      given: show(options),
    });
  }
  for (const name of Object.keys(options)) checkChoice(name, names, 'option');
}

/** One that is left out passes. */
export function checkCallback(callback: unknown, name: string): void {
  const holds = callback === undefined || typeof callback === 'function';
  checkType(holds, name, 'not-a-function', callback);
}

/** One that is left out passes. */
export function checkSignal(signal: unknown): void {
  checkType(signal === undefined || 'aborted' in Object(signal), 'signal', 'not-a-signal', signal);
}

/** A whole number from 0 up, or `Infinity`. */
export function checkCount(value: number, name: string): number {
  return value === Infinity ? value : checkInteger(value, 0, Number.MAX_SAFE_INTEGER, name);
}
