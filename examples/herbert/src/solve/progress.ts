import type { SearchOptions } from '@kit/herbert-grid/search';
import { plural, printNote, showStatus } from '@kit/terminal';
import { oneLine } from './report.js';

/** A log leaves out the many finds of the first moments. */
const QUIET_SECONDS = 1;
const MAX_LOG_LINE = 200;

/** Shows the best so far on stderr: one line that changes on a terminal, else a line for each find. */
export function showProgress(name: string): SearchOptions['onProgress'] {
  const label = name.slice(-30).replaceAll('\n', ' ');
  let loggedBytes = Infinity;
  return ({ seconds, bytes, source }) => {
    const line = `${label}  ${seconds.toFixed(1)} s  ${plural(bytes, 'byte')}  ${oneLine(source)}`;
    if (showStatus(line) || bytes >= loggedBytes || seconds < QUIET_SECONDS) return;
    loggedBytes = bytes;
    printNote(line.length < MAX_LOG_LINE ? line : `${line.slice(0, MAX_LOG_LINE - 2)}…`);
  };
}
