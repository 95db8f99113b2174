import { LIMITS } from '@kit/island-sim';
import { InvalidArgumentError } from 'commander';

/** Reads a flag's number. Its range is for the library to check, which names the setting. */
export function numberFlag(text: string): number {
  if (/^[+-]?\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a number.');
}

function whole(text: string, max: number): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`);
}

/** Reads `--ticks`. */
export const ticksFlag = (text: string): number => whole(text, 1e9);

/** Reads `--workers`. */
export const workersFlag = (text: string): number => whole(text, LIMITS.workers);

/** Collects a flag that may be given several times. */
export const repeatedFlag = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Reads `--shard K/N`. */
export function shardFlag(text: string): { index: number; count: number } {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text.trim())?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be K/N, with K from 1 to N.');
}

/** Reads `--seeds 1-10,oak`. A lone number could be a seed or a count, so it is refused. */
export function seedsFlag(text: string): string[] {
  if (/^\s*([2-9]|[1-9]\d+)\s*$/.test(text)) {
    throw new InvalidArgumentError(
      `Write 1-${text} for so many seeds, or --seed ${text} for that one.`,
    );
  }
  let room = LIMITS.sweepRuns;
  return text.split(',').flatMap((item) => {
    if (item.trim() === '') throw new InvalidArgumentError('A seed is missing beside a comma.');
    const range = /^(\d{1,15})(?:-|\.\.)(\d{1,15})$/.exec(item.trim());
    if (!range) return item.trim();
    const length = Number(range[2]) - Number(range[1]) + 1;
    if (length < 1 || length > room) {
      throw new InvalidArgumentError(`A range must rise, to at most ${LIMITS.sweepRuns} seeds.`);
    }
    room -= length;
    return Array.from({ length }, (_, i) => String(Number(range[1]) + i));
  });
}
