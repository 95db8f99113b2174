import { evaluate, type Evaluation } from '@kit/bulls-solver';
import { colors, jsonOption, plural, print, wholeNumber, withProgress } from '@kit/terminal';
import type { Command } from 'commander';
import { describeRules, drawHistogram } from '../draw.js';
import { addSolverFlags, rulesOf, solverOptionsOf, type SolverFlags } from '../flags.js';
import { printResult } from '../json.js';

interface Flags extends SolverFlags {
  maxSecrets?: number;
  json?: true;
}

const HELP = `
Ctrl-C reports the games finished so far.

Examples:
  bulls evaluate --strategy expected-size
  bulls evaluate --max-guesses 6
  bulls evaluate --length 6 --repeats --max-secrets 100`;

export function addEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .description('play every secret with a strategy, and draw the histogram')
    .option('--max-secrets <n>', 'play only a sample of the secrets', wholeNumber(1))
    .addOption(jsonOption())
    .addHelpText('after', HELP);
  addSolverFlags(command).action(playAll);
}

async function playAll(flags: Flags): Promise<void> {
  const rules = await rulesOf(flags);
  const options = await solverOptionsOf(flags, rules);
  const play = (signal: AbortSignal, report: (status: string) => void): Promise<Evaluation> =>
    evaluate({
      ...options,
      rules,
      maxSecrets: flags.maxSecrets,
      signal,
      onProgress: ({ done, secrets }) => {
        report(`Played ${done} of ${secrets} secrets`);
      },
    });
  // It pauses between moves, and only a raised budget can make one of them long.
  const result = await withProgress(play, { pausesOften: flags.maxWork === undefined });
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
