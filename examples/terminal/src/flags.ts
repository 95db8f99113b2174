// Parsers of flags' values, for commander.
import { InvalidArgumentError, Option } from 'commander';

const collectingParsers = new WeakSet();

/** Makes the parser of a whole number, which may be written as `4e8` or `2.5e6`. */
export function wholeNumber(min: number, max = Infinity): (text: string) => number {
  return (text) => {
    const number = /^\d+((\.\d+)?e\+?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
    if (Number.isSafeInteger(number) && number >= min && number <= max) return number;
    const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** Parses `K/N`, the K-th of N shares of some work. */
export function parseShard(text: string): { index: number; count: number } {
  const [index, count] = text.split('/').map(Number);
  if (/^\d+\/\d+$/.test(text.trim()) && index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be K/N, with K from 1 to N, such as 2/8.');
}

/** Parses the name of a file to write, where `-` is stdout. */
export function outputFile(text: string): string {
  if (text === '-' || (text !== '' && !text.startsWith('-'))) return text;
  throw new InvalidArgumentError('It must be the name of a file, or - for stdout.');
}

/** Parses the name of a file to write, where stdout will not do. */
export function fileName(text: string): string {
  if (text !== '' && !text.startsWith('-')) return text;
  throw new InvalidArgumentError(
    'This option needs a file. Give the name of a file that does not start with -.',
  );
}

/** Makes the parser of a flag that may be given several times. Its values add up to one list. */
export function repeatable<T>(
  parse: (text: string) => T | T[],
): (text: string, earlier?: T[]) => T[] {
  const collect = (text: string, earlier: T[] = []): T[] => earlier.concat(parse(text));
  collectingParsers.add(collect);
  return collect;
}

/** Whether an option keeps every value that it is given, and not only the last. */
export function isRepeatable(option: Option): boolean {
  return (
    option.variadic || (option.parseArg !== undefined && collectingParsers.has(option.parseArg))
  );
}

export function jsonOption(description = 'print one JSON value'): Option {
  return new Option('--json', description);
}
