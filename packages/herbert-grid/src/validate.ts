// Checks of arguments at run time, since callers in plain JavaScript get no help from the types.
import { HerbertError, type HerbertErrorCode } from './error.js';

/** Shows a value in a message: short, and with nothing that could drive a terminal. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = String(value);
  const shown = text.slice(0, 40).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
  });
  return typeof value === 'string' ? `"${shown}${text.length > 40 ? '…' : ''}"` : shown;
}

export function checkChoice<T>(
  value: T,
  choices: readonly T[],
  name: string,
  code: HerbertErrorCode = 'invalid-argument',
): T {
  if (choices.includes(value)) return value;
  throw new HerbertError(
    code,
    `${name} must be one of ${choices.join(', ')}, not ${quote(value)}.`,
  );
}

export function checkInteger(
  value: number,
  min: number,
  max: number,
  name: string,
  code: HerbertErrorCode = 'invalid-argument',
): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new HerbertError(
    code,
    `${name} must be a whole number from ${min} to ${max}, not ${quote(value)}.`,
  );
}

export function checkNumber(value: number, min: number, max: number, name: string): void {
  if (Number.isFinite(value) && value >= min && value <= max) return;
  throw new HerbertError(
    'invalid-argument',
    `${name} must be a number from ${min} to ${max}, not ${quote(value)}.`,
  );
}

/** Refuses a misspelt option, which would otherwise be a silent default. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new HerbertError(
      'invalid-argument',
      `The options must be an object with some of ${names.join(', ')}, not ${quote(options)}.`,
    );
  }
  for (const name of Object.keys(options)) checkChoice(name, names, 'An option');
}

/** One that is left out passes. */
export function checkCallback(callback: unknown, name: string): void {
  if (callback === undefined || typeof callback === 'function') return;
  throw new HerbertError('invalid-argument', `${name} must be a function, not ${quote(callback)}.`);
}

/** A whole number from 0 up, or `Infinity`. */
export function checkCount(value: number, name: string): number {
  return value === Infinity ? value : checkInteger(value, 0, Number.MAX_SAFE_INTEGER, name);
}
