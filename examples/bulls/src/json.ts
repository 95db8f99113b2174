import type { Reply } from '@kit/bulls-solver';
import { printJson } from '@kit/terminal';
import { showReply } from './notation.js';

/** Prints one JSON value, with replies as `1b2c`. */
export function printResult(value: unknown): void {
  printJson(value, (key, item) =>
    key === 'reply' && typeof item === 'object' && item ? showReply(item as Reply) : item,
  );
}
