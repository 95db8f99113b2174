// The main job of each library, as code that runs in Node and in a browser.
import { addTurn, createPosition, score, suggest } from '@kit/bulls-solver';
import { review } from '@kit/bulls-solver/coach';
import { prove } from '@kit/bulls-solver/exact';
import { createGame, playGuess } from '@kit/bulls-solver/game';
import { createDebugger, expand, restoreDebugger, traceRewriting } from '@kit/h-lang';
import { judge } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';
import { search } from '@kit/herbert-grid/search';
import { createIsland } from '@kit/island-sim';
import { parseConfig } from '@kit/island-sim/config';

function resumeRun() {
  const run = createDebugger('a(T):pa(T-1) # pick\na(3)s', { commands: 'sp' });
  run.step();
  return restoreDebugger(JSON.parse(JSON.stringify(run.save())))
    .stepOut()
    .join('');
}

/** @param {import('@kit/island-sim').Executor} [executor] */
async function runIsland(executor) {
  const config = parseConfig('width: 6\nheight: 4');
  const island = await createIsland({ seed: 1, config, executor });
  await island.run({ ticks: 10 });
  const digest = await island.digest();
  await island.close();
  return digest;
}

/**
 * Gives what `answers` in ../project.ts lists.
 * @param {import('@kit/island-sim').Executor} workers
 */
export async function runJobs(workers) {
  const level = getLevel('challenge');
  const found = await search(level, { target: 13, maxSeconds: 120 });
  let position = createPosition();
  for (let advice = suggest(position); advice.status === 'open'; advice = suggest(position)) {
    position = addTurn(position, advice.guess, score('4271', advice.guess));
  }
  return {
    commands: expand('g(A):sslg(A-1)\ng(4)').commands,
    resumed: resumeRun(),
    rewritten: traceRewriting('g(A):sslg(A-1)\ng(4)').lines[2],
    steps: judge(level, 'a(X):XsXa(ssrX)\na()').steps,
    searched: found.withinLimit,
    guessed: position.history.at(-1)?.guess,
    skill: review(position).skill,
    game: playGuess(createGame({ secret: '4271' }), '4271').status,
    proved: (await prove({ rules: { length: 3, symbols: 4 } })).status,
    workersAgree: (await runIsland(workers)) === (await runIsland()),
  };
}
