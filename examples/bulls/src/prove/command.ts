import { availableParallelism } from 'node:os';
import { prove, type PlayTree, type Proof, type ProofPool } from '@kit/bulls-solver/exact';
import {
  colors,
  jsonOption,
  plural,
  print,
  wholeNumber,
  withPool,
  withProgress,
} from '@kit/terminal';
import type { Command } from 'commander';
import { describeRules, drawHistogram, drawTable } from '../draw.js';
import { addRulesFlags, positionOf, rulesOf, type RulesFlags } from '../flags.js';
import { printResult } from '../json.js';

interface Flags extends RulesFlags {
  workers?: number;
  maxGuesses?: number;
  maxWork?: number;
  tree?: true;
  json?: true;
}

const WORKER = new URL('./prove-worker.js', import.meta.url);
/** Each worker keeps a cache of its own, so more of them cost memory and repeat work. */
const MAX_DEFAULT_WORKERS = 8;
const HELP = `
The answer always comes from a search, never from a book. Ctrl-C reports the best plan so far.
If there is no plan, the exit status is 1.

Examples:
  bulls prove --symbols 9
  bulls prove --mastermind --max-guesses 5
  bulls prove 0123=1b2c --tree`;

export function addProve(program: Command): void {
  const command = program
    .command('prove')
    .description('find the least total of guesses over all secrets, and a plan that reaches it')
    .argument('[turns...]', 'start after these turns, each as GUESS=REPLY')
    .option(
      '--workers <n>',
      `worker threads, 0 for none (default: one a core, up to ${MAX_DEFAULT_WORKERS})`,
      wholeNumber(0, 64),
    )
    .option('--max-guesses <n>', 'let no game take more guesses', wholeNumber(1, 50))
    .option('--max-work <n>', 'stop after so many guesses scored', wholeNumber(1))
    .option('--tree', 'print the whole plan')
    .addOption(jsonOption())
    .addHelpText('after', HELP);
  addRulesFlags(command).action(search);
}

async function search(turns: string[], flags: Flags): Promise<void> {
  const position = positionOf(turns, rulesOf(flags));
  const { maxGuesses, maxWork } = flags;
  const workers = flags.workers ?? Math.min(MAX_DEFAULT_WORKERS, availableParallelism());
  const start = performance.now();
  const proof = await withProgress((signal, report) =>
    withPool(WORKER, workers, (pool?: ProofPool) =>
      prove({
        position,
        maxGuesses,
        maxWork,
        pool,
        signal,
        onProgress: ({ fraction, total }) => {
          report(
            `About ${Math.floor(100 * fraction)}% done; best total so far: ${total ?? 'none'}`,
          );
        },
      }),
    ),
  );
  const seconds = (performance.now() - start) / 1000;
  if (!proof.tree) process.exitCode = 1;
  if (flags.json) {
    const { tree, ...figures } = proof;
    const guess = tree?.guess ?? null;
    printResult({ ...figures, guess, seconds, tree: flags.tree && tree });
  } else {
    print(...drawProof(proof, flags), colors.dim(`Searched for ${seconds.toFixed(1)} s.`));
  }
}

function drawProof(proof: Proof, flags: Flags): string[] {
  const { status, position, secrets, tree, histogram } = proof;
  const limit = flags.maxGuesses ? ` within ${plural(flags.maxGuesses, 'guess', 'guesses')}` : '';
  if (secrets === 0) return ['No secret fits these replies. "bulls hint" finds the mistaken one.'];
  if (!tree) {
    return [
      `${status === 'stopped' ? 'Stopped before any plan was found that' : 'No plan'} always wins${limit}.`,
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
    status === 'proved'
      ? `Proved: no plan${limit} has a lower total.`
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
