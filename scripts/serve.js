// Usage: node scripts/serve.js EXAMPLE ARGUMENTS…
// Builds an example's pages, and serves them on localhost.
import process from 'node:process';
import { buildExample, script } from './build-example.js';
import { checkNode, pnpm } from './workspace.js';

checkNode();

const [example, ...args] = process.argv.slice(2);
buildExample(example);
process.exitCode = pnpm([...script(`@kit/example-${example}`, 'serve'), ...args]).status;
