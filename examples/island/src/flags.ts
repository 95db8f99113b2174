import { LIMITS } from '@kit/island-sim';
import { InvalidArgumentError, repeatable, wholeNumber } from '@kit/terminal';

/** Reads a flag's number. Its range is for the library to check, which names the setting. */
export function numberFlag(text: string): number {
  if (/^[+-]?\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a number.');
}

/** Reads `--ticks`. */
export const ticksFlag = wholeNumber(0, 1e9);

/** Reads `--workers`. */
export const workersFlag = wholeNumber(0, LIMITS.workers);

/** Collects the texts of a flag that may be given several times. */
export const repeatedFlag = repeatable(String);

/** Reads `--vary KEY=1-3,8` as the key and its values. */
export const varyFlag = repeatable((text): [path: string, values: string[]][] => {
  const [, path, list] = /^\s*([^=\s]+)\s*=(.+)$/.exec(text) ?? [];
  if (!path) throw new InvalidArgumentError('It must be KEY=A,B,C, as in width=10,20.');
  const values = list.split(',').map((value) => value.trim());
  if (path === 'scenario') return [[path, values]];
  return [[path, values.flatMap((value) => expandRange(value, LIMITS.sweepMixes) ?? value)]];
});

/** Reads `Wolf, rabbit.topSpeed`. Only a measure's name has capitals. */
export function namesFlag(text: string): string[] {
  return text
    .split(',')
    .map((name) => name.trim().replace(/^[^.]+/, (first) => first.toLowerCase()));
}

/** Reads `--seeds 1-10,oak`. Given several times, its seeds add up. */
export const seedsFlag = repeatable(parseSeeds);

/** 1-10 or 1..10, also with spaces, or with the dash or the dots that a word processor makes of them. */
const RANGE = /^(\d{1,15})\s*(?:\p{Dash}|\.\.|…)\s*(\d{1,15})$/u;

/** The whole numbers of a range, up to `most` of them, or undefined if the text is no range. */
function expandRange(text: string, most: number): string[] | undefined {
  const range = RANGE.exec(text);
  if (!range) return undefined;
  const first = Number(range[1]);
  const length = Number(range[2]) - first + 1;
  if (length >= 1 && length <= most) return Array.from({ length }, (_, i) => String(first + i));
  throw new InvalidArgumentError(`The range ${text} must rise, by less than ${most}.`);
}

function parseSeeds(text: string): string[] {
  // A lone number could be a seed or a count.
  if (/^\s*([2-9]|[1-9]\d+)\s*$/.test(text)) {
    throw new InvalidArgumentError(
      `Write 1-${text} for so many seeds, or --seed ${text} for that one.`,
    );
  }
  let room = LIMITS.sweepRuns;
  return text.split(',').flatMap((item) => {
    const seeds = parseSeedOrRange(item.trim(), room);
    room -= seeds.length;
    return seeds;
  });
}

function parseSeedOrRange(text: string, maxSeeds: number): string[] {
  if (text === '') throw new InvalidArgumentError('A seed is missing beside a comma.');
  const range = expandRange(text, maxSeeds);
  if (range) return range;
  if (looksLikeSeveral(text)) {
    throw new InvalidArgumentError(
      `Write a range as 1-3 and a list as 1,2,3. If "${text}" is one seed, give it to --seed.`,
    );
  }
  return [text];
}

/** As 1:3, 1 2 3, 1 to 3 and {1..3} do. A number such as -1.5 and a date are one seed each. */
function looksLikeSeveral(text: string): boolean {
  const isOneSeed = /^[+-]?\d+(\.\d+)*$|^\d+-\d+-\d+$/.test(text);
  const hasWords = /\p{L}/u.test(text.replace(/to|through/i, ''));
  return !isOneSeed && !hasWords && /\p{Nd}/u.test(text);
}
