// What Herbert Online Judge asks of a source as text.
import type { Report } from '../syntax/diagnostic.js';
import { splitLines } from '../syntax/text.js';

const MAX_LINES = 100;
const MAX_LINE_LENGTH = 1024;

/**
 * A comment, which has a report of its own, or else a run of white space and look-alikes of ASCII.
 * A BOM belongs to the file, not to the program.
 */
const NOT_BARE_ASCII = /(?<comment>(#|\/\/).*)|((?!^\ufeff)[^\S\r\n]|[\uff01-\uff5e\u2212])+/g;

export function checkHojLayout(source: string, report: Report): void {
  for (const match of source.matchAll(NOT_BARE_ASCII)) {
    if (match.groups?.comment) continue;
    report('hoj-spacing', { start: match.index, end: match.index + match[0].length }, {});
  }
  splitLines(source.trimEnd()).forEach(({ start, text }, row) => {
    const end = start + text.length;
    const { length } = text.trimStart();
    if (row === MAX_LINES) report('hoj-many-lines', { start, end }, { limit: MAX_LINES });
    if (length > MAX_LINE_LENGTH) {
      const excess = { start: end - length + MAX_LINE_LENGTH, end };
      report('hoj-long-line', excess, { length, limit: MAX_LINE_LENGTH });
    }
  });
}
