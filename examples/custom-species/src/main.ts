import { createIsland, drawStats, restoreIsland } from '@kit/island-sim';
import { createThreadExecutor, loadSpecies } from '@kit/island-sim/node';
import { createSeasons } from './seasons.js';

const scheduler = createSeasons({ year: 20, winter: 2 });

// A class cannot cross to a thread, so each worker imports the module itself.
const module = new URL('./lynx.js', import.meta.url);
const species = await loadSpecies(module);
const executor = createThreadExecutor({ size: 2, modules: [module] });

const island = await createIsland({ seed: 1, config: { width: 12, height: 8 }, species, executor });
await island.run({ ticks: 50, scheduler });
const snapshot = await island.snapshot();
await island.run({ ticks: 100, scheduler });
console.log(drawStats(island.stats, island.config));

console.log('\nThe lynxes of row 4:');
for (const { x, y, age, state } of await island.animals('lynx')) {
  if (y === 4) console.log(`  column ${x}, age ${age}: ${JSON.stringify(state)}`);
}
console.log(`Generations so far: ${String(island.stats.measures?.lynx.generation.max)}`);

const resumed = await restoreIsland(snapshot, { species });
await resumed.run({ ticks: 100, scheduler });
console.log(`\nUnbroken, on two workers:         ${await island.digest()}`);
console.log(`Resumed from tick 50, no threads: ${await resumed.digest()}`);
await island.close();
