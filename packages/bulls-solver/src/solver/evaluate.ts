import { checkInteger, checkObject } from '../checks.js';
import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { sampleOf } from '../engine/sample.js';
import { createRules, type RulesOptions } from '../rules/rules.js';
import { Task } from '../task.js';
import { readOptions, type SolverOptions } from './options.js';
import { playOut } from './play-out.js';

/** Options of `evaluate`. */
export interface EvaluateOptions extends SolverOptions {
  /** Default: the classic game. */
  readonly rules?: RulesOptions;
  /** Plays only so many secrets, taken from all over the list. Default: all. */
  readonly maxSecrets?: number;
  /** Stops the run, which then reports the games that it finished. */
  readonly signal?: AbortSignal;
  /** Told now and then how many of the secrets have been found. */
  readonly onProgress?: (progress: { readonly done: number; readonly secrets: number }) => void;
}

/** How a strategy did. */
export interface Evaluation {
  /** The name of the strategy. */
  readonly strategy: string;
  /** How many secrets were played. */
  readonly secrets: number;
  /** The guesses of all games, the winning ones included. */
  readonly total: number;
  /** Guesses per game. */
  readonly mean: number;
  /** The guesses of the longest game. */
  readonly max: number;
  /** `histogram[0]` counts the wins in one guess, and so on. */
  readonly histogram: readonly number[];
  /** Whether every secret of the rules was played. */
  readonly complete: boolean;
  /** Whether no move was cut short by its budget. Only with `optimal` is the total then the least. */
  readonly exact: boolean;
  /** Only with `maxGuesses`: the secrets found in time. The other figures count the late ones too. */
  readonly won?: number;
}

/**
 * Plays every secret. Games that have had the same replies so far share one call of the strategy.
 * If the strategy or `onProgress` fails, it rejects with that error, whose `partial` is the
 * `Evaluation` of the finished games.
 */
export async function evaluate(options: EvaluateOptions = {}): Promise<Evaluation> {
  checkObject('options', options);
  const root = new Node(spaceOf(createRules(options.rules)));
  const { strategy, request } = readOptions(options, root.space, [
    'rules',
    'maxSecrets',
    'signal',
    'onProgress',
  ]);
  const task = new Task(options);
  const { maxSecrets = Infinity } = options;
  const chosen = sampleOf(root.secrets, checkInteger('maxSecrets', maxSecrets, 1));
  const isChosen = new Uint8Array(root.space.size);
  for (const secret of chosen) isChosen[secret] = 1;

  const histogram: number[] = [];
  let done = 0;
  let exact = true;
  const conclude = (): Evaluation => {
    const { maxGuesses } = request;
    const total = sum(histogram.map((wins, index) => wins * (index + 1)));
    return {
      strategy: strategy.name,
      secrets: done,
      total,
      mean: total / (done || 1),
      max: histogram.length,
      histogram,
      complete: done === root.secrets.length,
      exact,
      ...(maxGuesses !== undefined && { won: sum(histogram.slice(0, maxGuesses)) }),
    };
  };

  const isWanted = ({ secrets }: Node): boolean => secrets.some((secret) => isChosen[secret]);
  return task.run(async () => {
    for (const { node, move } of playOut(root, strategy, request, isWanted)) {
      if (task.mustStop) break;
      exact &&= move.exact;
      if (isChosen[move.guess] && node.secrets.includes(move.guess)) {
        const turn = node.played.length + 1;
        while (histogram.length < turn) histogram.push(0);
        histogram[turn - 1]++;
        done++;
      }
      const { mustPause } = task;
      if (mustPause || done === chosen.length) task.report({ done, secrets: chosen.length });
      if (mustPause) await task.pause();
    }
  }, conclude);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
