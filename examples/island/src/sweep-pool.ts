import { IslandError, type SweepPool } from '@kit/island-sim';
import { type Pool, withPool } from '@kit/terminal';
import type { SweepAnswer, SweepJob } from './sweep-worker.js';

const WORKER = new URL('./sweep-worker.js', import.meta.url);

/** Calls `use` with threads that each do whole runs, with the species of `modules`. */
export function withSweepPool(
  size: number,
  modules: readonly string[],
  use: (pool?: SweepPool) => Promise<void>,
): Promise<void> {
  return withPool(WORKER, size, (threads?: Pool<SweepJob, SweepAnswer>) => {
    if (!threads) return use();
    return use({
      size,
      async run(unit) {
        const answer = await threads.run({ unit, modules });
        if ('code' in answer) throw new IslandError(answer.code, answer, answer.place);
        return answer;
      },
    });
  });
}
