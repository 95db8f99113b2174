// A command lists its flags once. Its parser, its help and the type of what was given follow from that.
import { InvalidArgumentError, Option } from 'commander';

/** An option of commander's that knows the type of its value. `types` is for the compiler alone. */
export type Flag<Usage, Value> = Option & { readonly types?: { usage: Usage; value: Value } };

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

/** Where commander puts a value: `maxSteps` for `--max-steps <n>`, and `color` for `--no-color`. */
type KeyOf<Usage> = Usage extends `${string}--no-${infer Name}`
  ? CamelCase<Name>
  : `${Usage & string} ` extends `${string}--${infer Name} ${string}`
    ? CamelCase<Name>
    : never;

/** What was given for a list of flags. */
export type FlagsOf<List extends readonly Flag<string, unknown>[]> = {
  readonly [Each in NonNullable<List[number]['types']> as KeyOf<Each['usage']>]: Each['value'];
};

type Reader<Value> = ((text: string, earlier: never) => Value) | readonly Value[];

/** A flag, whose value `read` parses or lists. Without `read`, it is a text, or true for a switch. */
export function flag<
  Usage extends string,
  const Value = Usage extends `${string}<${string}` ? string : boolean,
  Default extends NoInfer<Value> | undefined = undefined,
>(
  usage: Usage,
  help: string,
  read?: Reader<Value>,
  fallback?: Default,
): Flag<Usage, Value | (Default extends undefined ? undefined : never)> {
  const option = new Option(usage, help).default(fallback);
  if (typeof read === 'function') return option.argParser(read as (text: string) => Value);
  return read ? option.choices(read.map(String)) : option;
}

export const JSON_FLAG = flag('--json', 'print one JSON value');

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
  return option.parseArg !== undefined && collectingParsers.has(option.parseArg);
}
