import { formatReply, type Reply } from '@kit/bulls-solver';
import { printJson } from '@kit/terminal';

/** Prints one JSON value, with replies as `1b2c`. */
export function printResult(value: unknown): void {
  printJson(value, (key, item) =>
    key === 'reply' && typeof item === 'object' && item ? formatReply(item as Reply) : item,
  );
}
