// Parses and expands the source on stdin, and prints what that took as JSON.
import { readFileSync } from 'node:fs';
import { expand, parseProgram } from '@kit/h-lang';

const source = readFileSync(0, 'utf8');
const start = performance.now();
const { program } = parseProgram(source);
const cost = {
  Result: program ? expand(program).status : 'refused',
  ms: Math.round(performance.now() - start),
  'Peak MB': process.resourceUsage().maxRSS >> 10,
};
console.log(JSON.stringify(cost));
