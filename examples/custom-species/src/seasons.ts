import type { Scheduler } from '@kit/island-sim';

/** A scheduler with winters: plants do not grow in the last ticks of each year. */
export function createSeasons({ year, winter }: { year: number; winter: number }): Scheduler {
  return {
    async run([plants, animals, statistics], signal) {
      while (!signal.aborted) {
        if ((plants.tick - 1) % year < year - winter) await plants.run();
        await animals.run();
        await statistics.run();
      }
    },
  };
}
