// What the user can do to a living island.
import type { Intervention, Region, TickStats } from '@kit/island-sim';
import { offerTakeBack } from '../../shell/notices.js';
import { count, formatNumber } from '../../shell/numbers.js';
import { plural } from '../kinds.js';
import { parseCheckpoint } from './checkpoint.js';
import { launchSaved } from './launch.js';
import { newRun, replace } from './open.js';
import { applyStopRules } from './playback.js';
import { inTurn, settle } from './session.js';
import { remark, type World } from './state.js';

/** The share of the plants that a drought leaves, and of their growth while it lasts. */
export const DROUGHT = { plantsPercent: 50, growthShare: 1 / 4 };

interface Action {
  readonly now: Intervention & { readonly label: string };
  readonly later?: Intervention & { readonly ticks: number };
  /** What came of it, in words. */
  readonly outcome: (before: TickStats, after: TickStats) => string;
}

const animals = (amount: number, species: string): string =>
  count(amount, species, plural(species));

function place(region?: Region): string {
  if (!region) return 'on the whole island';
  const { x, y, width, height } = region;
  return width * height === 1
    ? `in cell ${x}, ${y}`
    : `in ${width} × ${height} cells from ${x}, ${y}`;
}

export function release(species: string, amount: number, region?: Region): Action {
  const label = `${animals(amount, species)} released ${place(region)}`;
  return {
    now: { region, add: { [species]: amount }, label },
    outcome(before, after) {
      const added = after.population[species] - before.population[species];
      const rest = added < amount ? `; there was no room for ${formatNumber(amount - added)}` : '';
      return `released ${animals(added, species)}${rest}`;
    },
  };
}

export function cull(species: string, percent: number, region?: Region): Action {
  const label = `${percent}% of the ${plural(species)} culled ${place(region)}`;
  return {
    now: { region, remove: { [species]: percent }, label },
    outcome: (before, after) =>
      `culled ${animals(before.population[species] - after.population[species], species)}`,
  };
}

export function drought({ config }: World, ticks: number, region?: Region): Action {
  const growth = (share: number): Intervention['set'] =>
    Object.fromEntries(
      Object.entries(config.plants)
        .filter(([, { enabled }]) => enabled)
        .map(([name, plant]) => [`plants.${name}.growthPercent`, plant.growthPercent * share]),
    );
  const label = `a drought ${place(region)}`;
  return {
    now: { region, plants: DROUGHT.plantsPercent, set: growth(DROUGHT.growthShare), label },
    later: { ticks, region, set: growth(1), label: `the rain is back ${place(region)}` },
    outcome: (before, after) =>
      `${formatNumber(before.plantsKg - after.plantsKg)} kg of plants withered; rain in ${count(ticks, 'tick')}`,
  };
}

/** Going back makes a branch, and the run that was left stays in the list. */
function branchFrom(bytes: Uint8Array, name: string): Promise<void> {
  return replace(async () => newRun(await launchSaved(parseCheckpoint(bytes)), name));
}

/** Acts between two ticks, and leaves a playing island playing. */
export function intervene({ now, later, outcome }: Action): Promise<void> {
  return inTurn(async (run) => {
    const { island } = run;
    const [before, checkpoint] = [island.stats, await run.checkpoint()];
    const after = await island.intervene(now);
    run.world.history.add(after);
    const tick = formatNumber(after.tick);
    offerTakeBack(`Tick ${tick}: ${outcome(before, after)}.`, () =>
      branchFrom(checkpoint, run.world.name),
    );
    try {
      if (later) {
        const { ticks, ...entry } = later;
        await island.setScenario([...island.scenario, { tick: after.tick + ticks, ...entry }]);
      }
      remark.value = `Tick ${tick}: ${outcome(before, after)}.`;
    } finally {
      run.describe();
      await applyStopRules(run);
      await settle({ save: true });
    }
  });
}
