import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Row } from './table.js';

/** As long as a source may be. */
function longest(head: string, piece: string, tail = ''): string {
  return head + piece.repeat((500_000 - head.length - tail.length) / piece.length) + tail;
}

/** Runs each in a process of its own, so that its peak memory is its own. */
export function measureRunaways(): Row[] {
  const runaways = {
    '`a:a`': 'a:a\na',
    '`a:as`': 'a:as\na',
    '`a(X):a(XX)`': 'a(X):a(XX)\na(s)',
    '`a(X):Xa(XX)` on a silent call': 'a(X):Xa(XX)\nb:\na(b)',
    '100,000 nested brackets': `a(X):X\n${'a('.repeat(100_000)}s${')'.repeat(100_000)}`,
    'the longest source, of commands': longest('', 'sl'),
    'the longest source, of arguments': longest('a(X):X\n', 'a(s)'),
    'the longest source, of calls': longest('a:\n', 'a'),
    'the longest source, ending in `b(X):b(XX)`': longest('a(X):\nb(X):b(XX)\n', 'a(s)', 'b(s)'),
    'the longest source, of lines': longest('', 's\n'),
  };
  const runner = fileURLToPath(new URL('run-one.ts', import.meta.url));
  return Object.entries(runaways).map(([name, input]) => {
    const output = execFileSync(process.execPath, [...process.execArgv, runner], { input });
    return { Program: name, ...(JSON.parse(output.toString()) as object) };
  });
}
