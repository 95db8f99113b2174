// Measures the built package on the classic game and on a list of words. Proofs are measured in examples/bulls.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  createPosition,
  evaluate,
  listCandidates,
  suggest,
  type Position,
  type StrategyName,
} from '@kit/bulls-solver';
import { review } from '@kit/bulls-solver/coach';
import { plainMove, plainTotal } from './plain.js';
import { bundleApp } from './size.js';
import { largePositions, randomWords, sevenMoveGames } from './workloads.js';

interface Case {
  readonly position: Position;
  readonly strategy: StrategyName;
}

const GREEDY = ['expected-size', 'entropy', 'minimax', 'most-parts'] as const;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (time: number): string => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

/** The median milliseconds of some runs. */
async function time(task: () => unknown, runs = 3): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await task();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** The cases with their times, slowest first. */
async function rank(
  cases: readonly Case[],
  task: typeof suggest | typeof review,
): Promise<(Case & { time: number })[]> {
  const timed = [];
  for (const { position, strategy } of cases) {
    timed.push({ position, strategy, time: await time(() => task(position, { strategy })) });
  }
  return timed.sort((a, b) => b.time - a.time);
}

/** The slowest of the cases as the first call of a process, each the median of three processes. */
function cold(task: string, cases: readonly Case[]): number {
  const script = fileURLToPath(new URL('cold.js', import.meta.url));
  const once = ({ position, strategy }: Case): number =>
    Number(
      execFileSync(process.execPath, [script, task], {
        input: JSON.stringify({ position, strategy }),
      }),
    );
  return Math.max(...cases.map((each) => median([once(each), once(each), once(each)])));
}

function row(...cells: [measure: string, figure: string, baseline: string]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

row('Measure', 'Figure', 'Plain scan');
row('---', '---', '---');

const tree = { position: createPosition(), strategy: 'expected-size' } as const;
const { total } = await evaluate({ strategy: tree.strategy });
const plainTree = await time(() => {
  if (plainTotal() !== total) throw new Error('The plain scan plays differently.');
});
const warmTree = await time(() => evaluate({ strategy: tree.strategy }), 7);
row('Whole expected-size tree, warm', ms(warmTree), ms(plainTree));
row('Whole expected-size tree, cold', ms(cold('tree', [tree])), '');

const positions = largePositions();
const moves = await rank(
  GREEDY.flatMap((strategy) => positions.map((position) => ({ position, strategy }))),
  suggest,
);
const candidates = listCandidates(moves[0].position);
const plain = ms(await time(() => plainMove(candidates)));
row(`Slowest of ${moves.length} greedy moves, warm`, ms(moves[0].time), plain);
row('Slowest greedy move, cold', ms(cold('move', [tree, ...moves.slice(0, 4)])), '');

const games = sevenMoveGames(30);
const thirds = games.map(({ rules, history }) => ({ rules, history: history.slice(0, 2) }));
const searched = await rank(
  thirds.map((position) => ({ position, strategy: 'optimal' })),
  suggest,
);
row(`Slowest of ${games.length} optimal moves off the book, warm`, ms(searched[0].time), '');

for (const strategy of ['optimal', 'expected-size'] as const) {
  const reviews = await rank(
    games.map((position) => ({ position, strategy })),
    review,
  );
  const name = `${games.length} seven-move reviews by ${strategy}`;
  row(`Median of ${name}, warm`, ms(median(reviews.map((each) => each.time))), '');
  row('The slowest of them, warm', ms(reviews[0].time), '');
  row('The slowest of them, cold', ms(cold('review', reviews.slice(0, 2))), '');
}

const secrets = randomWords(10_000);
const words = createPosition({ rules: { secrets } });
for (const maxGuesses of [Infinity, 6]) {
  const first = await time(() => suggest(words, { maxGuesses }), 5);
  row(`First move among 10,000 words, limit ${maxGuesses}, warm`, ms(first), '');
}
const wordy = { position: words, strategy: 'expected-size' } as const;
row('Checking those words and the first move, cold', ms(cold('move', [wordy])), '');

const bytes = gzipSync(await bundleApp(), { level: 9 }).length;
row('app.js, minified and gzipped', `${bytes} bytes`, '');
