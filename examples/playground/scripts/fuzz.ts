// Usage: fuzz.ts [SECONDS] [SEED]. Fuzzes the reader of Herbert's share links.
import fc from 'fast-check';
import { PROPERTIES } from './link-cases.js';

const [seconds = 20, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
if (!(seconds > 0) || !Number.isInteger(seed)) {
  console.error('Usage: fuzz.ts [SECONDS] [SEED]');
  process.exit(2);
}

const properties = Object.entries(PROPERTIES);
for (const [name, property] of properties) {
  const details = await fc.check(property, {
    seed,
    numRuns: Infinity,
    plugins: [fc.interruptAfterTimeLimit((1000 * seconds) / properties.length)],
  });
  console.log(`${name}: ${details.numRuns} cases from seed ${seed}`);
  if (details.failed) {
    console.error(fc.defaultReportMessage(details), details.errorInstance);
    process.exitCode = 1;
  }
}
