// Usage: node scripts/pnpm.js ARGUMENTS…
import process from 'node:process';
import { pnpm } from './workspace.js';

process.exitCode = pnpm(process.argv.slice(2));
