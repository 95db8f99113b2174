import type { Scheduler } from '@kit/island-sim';

/** A scheduler with winters: plants do not grow in the last ticks of each year. */
export function createSeasons(year: number, winter: number, firstTick = 0): Scheduler {
  return {
    async run([plants, animals, statistics], signal) {
      for (let tick = firstTick; !signal.aborted; tick++) {
        if (tick % year < year - winter) await plants.run();
        await animals.run();
        await statistics.run();
      }
    },
  };
}
