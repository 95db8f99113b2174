import { formatBook } from '@kit/bulls-solver';
import { createBook, type PlayTree, type Proof, type ProofProgress } from '@kit/bulls-solver/exact';
import {
  checkOutput,
  colors,
  fileName,
  flag,
  JSON_FLAG,
  plural,
  print,
  UsageError,
  wholeNumber,
  withProgress,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { describeRules, drawHistogram, drawTable } from '../draw.js';
import { positionOf, RULES_FLAGS, rulesOf } from '../flags.js';
import { printResult } from '../notation.js';
import { MAX_DEFAULT_WORKERS, proveOnThreads } from './threads.js';

export const DESCRIPTION =
  'find the least total of guesses over all secrets, and a plan that reaches it';
export const ARGUMENTS = { '[turns...]': 'start after these turns, each as GUESS=REPLY' };
export const FLAGS = [
  flag(
    '--workers <n>',
    `worker threads, 0 for none (default: for a long proof one a core, up to ${MAX_DEFAULT_WORKERS})`,
    wholeNumber(0, 64),
  ),
  flag('--opening <guess>', 'find the best plan that starts with this guess'),
  flag('--write-book <file>', 'save the plan, for --book', fileName),
  flag('--max-guesses <n>', 'let no game take more guesses', wholeNumber(1, 50)),
  flag('--most-wins', 'with --max-guesses, win as many secrets in time as can be'),
  flag('--max-work <n>', 'stop after so many guesses scored', wholeNumber(1)),
  flag('--tree', 'print the whole plan'),
  JSON_FLAG,
  ...RULES_FLAGS,
];
export const HELP = `
The answer always comes from a search, never from a book. Ctrl-C reports the best plan so far.
If there is no plan, the exit status is 1.

Examples:
  bulls prove --symbols 9
  bulls prove --mastermind --max-guesses 5
  bulls prove --mastermind --max-guesses 4 --most-wins
  bulls prove 0123=1b2c --tree
  bulls prove --secrets words.txt --feedback places --opening crane --write-book book.json`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(turns: string[], flags: Flags): Promise<void> {
  const position = positionOf(turns, await rulesOf(flags));
  const { opening, maxGuesses, mostWins, maxWork, workers, writeBook } = flags;
  if (writeBook !== undefined) checkOutput(writeBook, [flags.secrets, flags.guesses]);
  if (mostWins && maxGuesses === undefined)
    throw new UsageError('--most-wins needs --max-guesses.');
  const start = performance.now();
  const search = (signal: AbortSignal, report: (status: string) => void): Promise<Proof> => {
    const onProgress = ({ fraction, total, won = 0 }: ProofProgress): void => {
      const best = mostWins ? `most wins so far: ${won}` : `best total so far: ${total ?? 'none'}`;
      report(`About ${Math.floor(100 * fraction)}% done; ${best}`);
    };
    const job = { position, opening, maxGuesses, mostWins, maxWork, signal, onProgress };
    return proveOnThreads(job, workers);
  };
  const proof = await withProgress(search, { pausesOften: true });
  const seconds = (performance.now() - start) / 1000;
  if (!proof.tree) process.exitCode = 1;
  else if (writeBook !== undefined) writeFile(writeBook, formatBook(createBook(proof)));
  if (flags.json) {
    const { tree, ...figures } = proof;
    const guess = tree?.guess ?? null;
    printResult({ ...figures, guess, seconds, tree: flags.tree && tree });
  } else {
    print(...drawProof(proof, flags), colors.dim(`Searched for ${seconds.toFixed(1)} s.`));
  }
}

function drawProof(proof: Proof, flags: Flags): string[] {
  const { status, position, secrets, tree, histogram, won = secrets } = proof;
  const limit = flags.maxGuesses ? ` within ${plural(flags.maxGuesses, 'guess', 'guesses')}` : '';
  const plan = proof.opening === undefined ? 'plan' : `plan that starts with ${proof.opening}`;
  if (secrets === 0) return ['No secret fits these replies. "bulls hint" finds the mistaken one.'];
  if (!tree) {
    return [
      `${status === 'stopped' ? 'Stopped before any plan was found that' : `No ${plan}`} always wins${limit}.`,
      ...(status === 'stopped' ? [] : ['Add --most-wins for the plan that wins most often.']),
    ];
  }
  return [
    describeRules(position.rules),
    '',
    `Play ${colors.bold(colors.green(tree.guess))}`,
    ...(flags.tree ? drawTree(tree, '  ') : drawBranches(tree)),
    '',
    ...drawHistogram(histogram),
    '',
    `${plural(secrets, 'secret')}, ${colors.bold(String(tree.total))} guesses: mean ${(tree.total / secrets).toFixed(3)}, at most ${tree.max}.`,
    ...(flags.mostWins ? [`Found${limit}: ${colors.bold(String(won))} of ${secrets}.`] : []),
    status === 'proved'
      ? `Proved: no ${plan}${won < secrets ? ` finds more${limit}` : `${limit} has a lower total`}.`
      : 'Stopped: this is the best plan so far, and is not proved.',
  ];
}

function drawBranches({ next }: PlayTree): string[] {
  const rows = Object.entries(next).map(([reply, { secrets, guess, total }]) => [
    reply,
    String(secrets),
    guess,
    (total / secrets).toFixed(3),
  ]);
  return rows.length > 0 ? drawTable(['reply', 'secrets', 'then play', 'to go'], rows) : [];
}

function drawTree({ next }: PlayTree, indent: string): string[] {
  return Object.entries(next).flatMap(([reply, branch]) => [
    `${indent}${reply} ${branch.guess}`,
    ...drawTree(branch, `${indent}  `),
  ]);
}
