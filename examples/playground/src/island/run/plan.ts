// What a new run starts from, and how it takes over from the open one.
import { mergeSettings, resolveConfig } from '@kit/island-sim';
import type { IslandConfig, IslandSettings, Scenario } from '@kit/island-sim';
import type { Lesson } from '../lessons.js';
import { namesIn, standInsFor, type Code } from '../species/code.js';
import type { World } from './state.js';

export interface Plan {
  readonly config: IslandSettings;
  readonly scenario?: Scenario;
  readonly lesson?: Lesson;
  readonly code?: Code;
  readonly name?: string;
}

type Tree = Partial<Record<string, unknown>>;
type Origin = Pick<World, 'config' | 'seed' | 'scenario' | 'lesson' | 'code'>;

/** A run's settings and interventions. What a lesson releases at tick 0 becomes starting numbers. */
export function setupOf(world: Origin): { config: IslandConfig; scenario: Scenario } {
  const first = world.lesson && world.scenario.find(({ tick }) => tick === 0);
  const isStart = first?.label && world.lesson?.scenario.includes(first.label);
  const totals = Object.entries((isStart && first.add) || {});
  const species = Object.fromEntries(totals.map(([name, startTotal]) => [name, { startTotal }]));
  return {
    config: mergeSettings(world.config, { seed: world.seed, species }) as IslandConfig,
    scenario: world.scenario.filter((entry) => !isStart || entry !== first),
  };
}

/**
 * The same island for other code. A setting stays only if it was chosen, and the new code has left
 * its default alone: so a changed trait in the code counts, and so does one in the form.
 */
export function carryOver(config: IslandConfig, from?: Code, to?: Code): IslandSettings {
  const [before, after] = [from, to].map((code) =>
    resolveConfig({ width: 1, height: 1 }, standInsFor(code)),
  );
  const isGone = (name: unknown): boolean =>
    namesIn(from).some((own) => own === name && !(own in after.species || own in after.plants));
  const chosen = (own: Tree, old: Tree = {}, next: Tree = {}): Tree => {
    const entries = Object.entries(own).flatMap(([key, value]): [string, unknown][] => {
      if (isGone(key) || (key === 'when' && isGone(value))) return [];
      if (typeof value === 'object' && value !== null) {
        return [[key, chosen(value, old[key] as Tree, next[key] as Tree)]];
      }
      return value !== old[key] && old[key] === next[key] ? [[key, value]] : [];
    });
    return Object.fromEntries(entries);
  };
  const { width, height } = config;
  return { ...chosen({ ...config }, { ...before }, { ...after }), width, height };
}

/** The run that Run starts. A revision of the open run's code also repeats its interventions. */
export function planFor(world: Origin, code: Code): Plan {
  const [old, names] = [namesIn(world.code), namesIn(code)];
  const isRevision = old.some((other) => names.includes(other));
  // A lesson's island is made for that lesson's species.
  if (world.lesson && world.code && !isRevision) return { config: { preset: 'pocket' }, code };
  const { config, scenario } = setupOf(world);
  const isWhole = isRevision && old.every((other) => names.includes(other));
  return { config: carryOver(config, world.code, code), scenario: isWhole ? scenario : [], code };
}
