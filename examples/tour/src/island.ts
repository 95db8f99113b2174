import { createIsland, drawStats } from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import { heading, say } from './print.js';

export async function showIsland(): Promise<void> {
  heading('Island', 'fifteen species eat, breed and roam on 20x10 cells and two threads');
  const island = await createIsland({
    seed: 'tour',
    config: { width: 20, height: 10 },
    executor: createThreadExecutor({ size: 2 }),
  });
  try {
    const { stats } = await island.run({ ticks: 100 });
    say(drawStats(stats, island.config));
  } finally {
    await island.close();
  }
}
