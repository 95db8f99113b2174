// Usage: runaways.ts [NAME]. Each runs in a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expand, parseProgram } from '@kit/h-lang';

const RUNAWAYS: Record<string, () => string> = {
  'a:a': () => 'a:a\na',
  'a:as': () => 'a:as\na',
  'a(X):a(XX)': () => 'a(X):a(XX)\na(s)',
  'a(X):Xa(XX), silent': () => 'a(X):Xa(XX)\nb:\na(b)',
  '100,000 nested brackets': () => `a(X):X\n${'a('.repeat(100_000)}s${')'.repeat(100_000)}`,
  '1,000,000 characters': () => 'sl'.repeat(500_000),
};

function runOne(source: string): object {
  const start = performance.now();
  const { program } = parseProgram(source);
  const result = program ? expand(program).status : 'refused';
  return {
    result,
    ms: Math.round(performance.now() - start),
    'peak MB': process.resourceUsage().maxRSS >> 10,
  };
}

const name = process.argv.at(2);
if (name === undefined) {
  const rows = Object.keys(RUNAWAYS).map((each): [string, unknown] => {
    const args = [...process.execArgv, fileURLToPath(import.meta.url), each];
    return [each, JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))];
  });
  console.table(Object.fromEntries(rows));
} else console.log(JSON.stringify(runOne(RUNAWAYS[name]())));
