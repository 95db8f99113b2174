import { evaluate } from '@kit/bulls-solver';
import {
  colors,
  flag,
  JSON_FLAG,
  plural,
  print,
  wholeNumber,
  withProgress,
  type FlagsOf,
} from '@kit/terminal';
import { describeRules, drawHistogram } from '../draw.js';
import { rulesOf, SOLVER_FLAGS, solverOptionsOf } from '../flags.js';
import { printResult } from '../notation.js';

export const DESCRIPTION = 'play every secret with a strategy, and draw the histogram';
export const FLAGS = [
  flag('--max-secrets <n>', 'play only a sample of the secrets', wholeNumber(1)),
  JSON_FLAG,
  ...SOLVER_FLAGS,
];
export const HELP = `
Ctrl-C reports the games finished so far.

Examples:
  bulls evaluate --strategy expected-size
  bulls evaluate --max-guesses 6
  bulls evaluate --length 6 --repeats --max-secrets 100`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(flags: Flags): Promise<void> {
  const rules = await rulesOf(flags);
  const options = await solverOptionsOf(flags, rules);
  const result = await withProgress(
    (signal, report) =>
      evaluate({
        ...options,
        rules,
        maxSecrets: flags.maxSecrets,
        signal,
        onProgress: ({ done, secrets }) => report(`Played ${done} of ${secrets} secrets`),
      }),
    // It pauses between moves, and only a raised budget can make one of them long.
    { pausesOften: flags.maxWork === undefined },
  );
  if (flags.json) {
    printResult(result);
    return;
  }
  const { strategy, secrets, total, mean, max, histogram } = result;
  print(
    `${colors.bold(strategy)} on ${describeRules(rules)}`,
    '',
    ...drawHistogram(histogram),
    '',
    `${plural(secrets, 'secret')}, ${colors.bold(String(total))} guesses: mean ${mean.toFixed(3)}, at most ${max}.`,
  );
  if (result.won !== undefined) {
    const limit = plural(flags.maxGuesses ?? 0, 'guess', 'guesses');
    print(`Found within ${limit}: ${colors.bold(String(result.won))} of ${secrets}.`);
  }
  if (!result.complete) print('Not every secret was played, so the true mean may differ.');
  if (!result.exact)
    print(
      'Approximate: some moves were not proved to be the best. A larger --max-work proves more.',
    );
}
