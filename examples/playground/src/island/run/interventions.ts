// What the user can do to a living island. Each action says what came of it.
import { TERRAINS, type Island, type Region } from '@kit/island-sim';
import { offerTakeBack } from '../../shell/notices.js';
import { count, formatNumber } from '../../shell/words.js';
import { plural } from '../kinds.js';
import { addDrought, describePlace } from './drought.js';
import { branchFrom } from './open.js';
import { applyStopRules } from './playback.js';
import { savedRuns } from './saved-runs.js';
import { inTurn, settle } from './session.js';
import { remark } from './state.js';

export interface Order {
  readonly species: string;
  /** Animals, percent or ticks. */
  readonly amount: number;
  readonly region?: Region;
}

const animals = (amount: number, species: string): string =>
  count(amount, species, plural(species));

async function roomFor(island: Island, { species, region }: Order): Promise<number> {
  const { maxPerCell, crossesRivers } = island.config.species[species];
  const { animals: counts, terrain, width, height } = await island.census();
  const area = region ?? { x: 0, y: 0, width, height };
  let room = 0;
  for (let i = 0; i < area.width * area.height; i++) {
    const cell = (area.y + Math.floor(i / area.width)) * width + area.x + (i % area.width);
    const isBarred = !crossesRivers && TERRAINS[terrain[cell]] === 'river';
    if (!isBarred) room += maxPerCell - counts[species][cell];
  }
  return room;
}

const ACTIONS = {
  /** An entry cannot be changed once it has acted, so it asks for no more than there is room for. */
  async release(island: Island, order: Order): Promise<string> {
    const { species, amount, region } = order;
    const added = Math.min(amount, await roomFor(island, order));
    const label = `${animals(added, species)} released ${describePlace(region)}`;
    await island.intervene({ region, add: { [species]: added }, label });
    const rest = added < amount ? `; there was no room for ${formatNumber(amount - added)}` : '';
    return `released ${animals(added, species)}${rest}`;
  },

  async cull(island: Island, { species, amount, region }: Order): Promise<string> {
    const before = island.stats.population[species];
    const label = `${amount}% of the ${plural(species)} culled ${describePlace(region)}`;
    const { population } = await island.intervene({ region, remove: { [species]: amount }, label });
    return `culled ${animals(before - population[species], species)}`;
  },

  async drought(island: Island, { amount, region }: Order): Promise<string> {
    const { tick, plantsKg } = island.stats;
    const { scenario, rainTick } = addDrought(island, { tick, end: tick + amount, region });
    await island.setScenario(scenario);
    const withered = formatNumber(plantsKg - island.stats.plantsKg);
    return `${withered} kg of plants withered; rain in ${count(rainTick - tick, 'tick')}`;
  },
};

/** Acts between two ticks. The run as it was stays among its earlier versions. */
export function intervene(action: keyof typeof ACTIONS, order: Order): Promise<void> {
  return inTurn(async (run) => {
    const { island } = run;
    await run.save();
    const before = savedRuns.get(run.world.run);
    const outcome = await ACTIONS[action](island, order);
    run.world.history.add(island.stats);
    run.describe();
    remark.value = `Tick ${formatNumber(island.stats.tick)}: ${outcome}.`;
    if (before) offerTakeBack(remark.value, () => branchFrom(before));
    applyStopRules(run);
    await run.save('add');
    await settle();
  });
}
