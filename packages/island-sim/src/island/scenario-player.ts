import type { Zones } from '../engine/zones.js';
import type { Coordinator, IslandPlan } from '../execution/coordinator.js';
import { LIMITS } from '../limits.js';
import { RIVER } from '../model/terrain.js';
import { Random } from '../random.js';
import { sum } from '../records.js';
import { checkChanges } from '../scenario/changes.js';
import { checkScenario } from '../scenario/check.js';
import { checkEntry } from '../scenario/entry.js';
import { choosePlaces, chooseRemovals } from '../scenario/placement.js';
import {
  cellsOf,
  type Intervention,
  type Scenario,
  type ScenarioEntry,
} from '../scenario/scenario.js';
import { rezone, zonesAfter } from '../scenario/zones.js';
import { gatherCensus, type Census } from './census.js';
import { legendOf, type Legend, type Outcome } from './stats.js';

type Amounts = Readonly<Record<string, number>>;

/** What one entry works with. */
interface Context {
  readonly tick: number;
  readonly random: Random;
  readonly outcome: Outcome;
}

/** Keeps an island's interventions, those that have acted and those to come, and carries them out. */
export class ScenarioPlayer {
  legend: Legend;
  private readonly past: ScenarioEntry[];
  private coming: ScenarioEntry[];
  /** The settings now in force. */
  zones: Zones;

  /** `scenario` is checked, and its entries up to `tick` have acted. */
  constructor(
    private readonly plan: IslandPlan,
    private readonly coordinator: Coordinator,
    scenario: Scenario = [],
    tick = 0,
  ) {
    this.past = scenario.filter((entry) => entry.tick <= tick);
    this.coming = scenario.slice(this.past.length);
    this.zones = plan.zones ?? zonesAfter([], plan.config);
    this.legend = legendOf(plan.config, scenario);
  }

  get scenario(): Scenario {
    return Object.freeze([...this.past, ...this.coming]);
  }

  /** Checks a scenario, and puts it in place of the entries to come. */
  replace(scenario: unknown, tick: number): void {
    const { config, classes } = this.plan;
    this.coming = checkScenario(scenario, { config, classes, tick, past: this.past });
    this.legend = legendOf(config, this.scenario);
  }

  /** Checks an intervention, and makes it the next entry. */
  insert(intervention: Intervention, tick: number): void {
    // Checked alone first, so that its error does not speak of a place in a list.
    const entry = checkEntry({ ...intervention, tick }, this.plan.config);
    checkChanges(entry, this.plan.config, this.plan.classes);
    this.replace([...this.past, entry, ...this.coming], tick);
  }

  isDue(tick: number): boolean {
    return this.coming.at(0)?.tick === tick;
  }

  /** Whether an entry to come releases this species. */
  willAdd(species: string): boolean {
    return this.coming.some(({ add }) => add !== undefined && add[species] > 0);
  }

  /** Carries out the entries of this tick. Returns their outcome, added to that of earlier ones. */
  async play(tick: number, earlier?: Outcome): Promise<Outcome> {
    const copy = (counts?: readonly number[]): number[] =>
      this.legend.species.map((_, i) => counts?.[i] ?? 0);
    const outcome = {
      added: copy(earlier?.added),
      removed: copy(earlier?.removed),
      unplaced: copy(earlier?.unplaced),
    };
    while (this.isDue(tick)) {
      const [entry] = this.coming.splice(0, 1);
      const nth = this.past.filter((other) => other.tick === tick).length;
      this.past.push(entry);
      const random = new Random(`${this.plan.seed}/intervention/${tick}/${nth}`);
      await this.carryOut(entry, { tick, random, outcome });
    }
    return outcome;
  }

  private async carryOut(entry: ScenarioEntry, context: Context): Promise<void> {
    const { config, terrain } = this.plan;
    const cells = cellsOf(entry.region, config);
    if (entry.set) {
      this.zones = rezone(this.zones, entry);
      await this.coordinator.change('rezone', this.zones);
    }
    if (entry.remove) await this.remove(entry.remove, cells, context);
    if (entry.plants !== undefined) {
      const plantsLeft = new Float64Array(terrain.length).fill(1);
      for (const cell of cells) plantsLeft[cell] = entry.plants / 100;
      await this.coordinator.change('edit', { plantsLeft });
    }
    if (entry.add) await this.add(entry.add, cells, context);
  }

  private async remove(percents: Amounts, cells: Int32Array, context: Context): Promise<void> {
    const { animals: living } = await this.census();
    for (const [name, percent] of Object.entries(percents)) {
      const species = this.legend.species.indexOf(name);
      const counts = chooseRemovals(living[name], cells, percent, context.random);
      context.outcome.removed[species] += sum(counts);
      await this.coordinator.change('edit', { remove: { species, counts }, tick: context.tick });
    }
  }

  private async add(wanted: Amounts, cells: Int32Array, context: Context): Promise<void> {
    const { config, terrain } = this.plan;
    const { animals: living } = await this.census();
    let room = LIMITS.animals - sum(Object.values(living).map(sum));
    for (const [name, count] of Object.entries(wanted)) {
      const species = this.legend.species.indexOf(name);
      const { maxPerCell, crossesRivers } = config.species[name];
      const habitable = crossesRivers ? cells : cells.filter((cell) => terrain[cell] !== RIVER);
      const animals = Math.min(count, room);
      const counts = choosePlaces(living[name], habitable, { animals, maxPerCell }, context.random);
      const placed = sum(counts);
      room -= placed;
      context.outcome.added[species] += placed;
      context.outcome.unplaced[species] += count - placed;
      await this.coordinator.change('edit', { add: { species, counts } });
    }
  }

  /** The animals and plants of every cell now. */
  async census(): Promise<Pick<Census, 'animals' | 'plantsKg'>> {
    const partitions = await this.coordinator.all('census');
    return gatherCensus(partitions, this.legend, this.plan.terrain.length);
  }
}
