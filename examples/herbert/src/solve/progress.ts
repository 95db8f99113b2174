import type { SearchOptions, SearchProgress } from '@kit/herbert-grid/search';
import { harmless, plural, printNote } from '../output.js';
import { oneLine } from './report.js';

const CLEAR_LINE = '\r\x1b[K';
/** Without a terminal, the flurry of finds in the first moments is left out of the log. */
const QUIET_SECONDS = 1;

const isTerminal = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

function describe(name: string, { seconds, bytes, source }: SearchProgress, width: number): string {
  const line = `${name.slice(-30)}  ${seconds.toFixed(1)} s  ${plural(bytes, 'byte')}  ${oneLine(source)}`;
  return harmless(line.length < width ? line : `${line.slice(0, width - 2)}…`).replaceAll(
    '\n',
    ' ',
  );
}

/** Shows the best so far on stderr: one line that changes on a terminal, else a line for each find. */
export function showProgress(name: string): SearchOptions['onProgress'] {
  let shown = Infinity;
  return (progress) => {
    if (isTerminal()) {
      // The ^C that a terminal echoes must fit too, or the line wraps and cannot be cleared.
      const width = (process.stderr.columns || 80) - 2;
      process.stderr.write(CLEAR_LINE + describe(name, progress, width));
    } else if (progress.bytes < shown && progress.seconds >= QUIET_SECONDS) {
      shown = progress.bytes;
      printNote(describe(name, progress, 200));
    }
  };
}

export function clearProgress(): void {
  if (isTerminal()) process.stderr.write(CLEAR_LINE);
}
