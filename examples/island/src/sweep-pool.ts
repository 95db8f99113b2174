import { IslandError, type SweepPool } from '@kit/island-sim';
import { Tinypool } from 'tinypool';
import type { SweepAnswer, SweepJob } from './sweep-worker.js';

/** Threads that each do whole runs, which need no barriers. */
export function openPool(
  size: number,
  modules: readonly string[],
): SweepPool & { close(): Promise<void> } {
  const threads = new Tinypool({
    filename: new URL('./sweep-worker.js', import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    execArgv: [],
  });
  return {
    size,
    async run(unit) {
      const answer = (await threads
        .run({ unit, modules } satisfies SweepJob)
        .catch((error: unknown) => {
          throw new IslandError('worker-failed', `A worker failed: ${String(error)}`);
        })) as SweepAnswer;
      if ('code' in answer) throw new IslandError(answer.code, answer.message);
      return answer;
    },
    close: () => threads.destroy(),
  };
}
