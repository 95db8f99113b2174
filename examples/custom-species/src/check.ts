// Does the lynx last, and do the others? The check that ends the island's docs/tuning.md.
import { createIsland, type IslandSettings } from '@kit/island-sim';
import { Lynx } from './lynx.js';

async function check(title: string, config: IslandSettings): Promise<void> {
  const island = await createIsland({ seed: 1, config, species: [Lynx] });
  const numbers = [island.stats.population.lynx];
  const died = { eaten: 0, starved: 0, aged: 0 };
  for await (const { tick, population, deaths } of island.ticks({ ticks: 800 })) {
    if (tick % 200 === 0) numbers.push(population.lynx);
    for (const cause of ['eaten', 'starved', 'aged'] as const) died[cause] += deaths[cause].lynx;
  }
  const lost = Object.entries(island.stats.population).filter(([, count]) => count === 0);
  console.log(title);
  console.log(`  Lynxes every 200 ticks: ${numbers.join(', ')}`);
  console.log(`  Eaten ${died.eaten}, starved ${died.starved}, died of age ${died.aged}`);
  console.log(`  Species lost: ${lost.map(([name]) => name).join(', ') || 'none'}`);
}

await check('From its usual start', { preset: 'pocket' });
await check('From 30 founders', { preset: 'pocket', species: { lynx: { startTotal: 30 } } });
