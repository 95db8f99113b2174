import { LIMITS } from '@kit/island-sim';
import { InvalidArgumentError } from 'commander';

/** Reads a flag's number. Its range is for the library to check, which names the setting. */
export function numberFlag(text: string): number {
  if (/^[+-]?\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a number.');
}

/** Reads `--workers`. */
export function workersFlag(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= LIMITS.workers) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${LIMITS.workers}.`);
}
