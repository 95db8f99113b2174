// What a row says about the sweep that it is of, so that unlike runs are never taken together.
import type { IslandConfig } from '../config/config.js';
import { flattenSettings, valueAt, type SettingValue } from '../config/merge.js';
import { resolveConfig } from '../config/resolve.js';
import { hashBytes } from '../engine/bytes.js';
import { quote } from '../error.js';
import { total } from '../island/stats.js';
import { mapValues } from '../records.js';
import type { Scenario } from '../scenario/scenario.js';
import type { SweepOptions } from './options.js';

/** Settings by path. */
export type Shared = Readonly<Record<string, SettingValue>>;

/** Each shared setting is a column of the CSV, so any more than this become one hash. */
const MAX_SHARED = 24;
const MAX_TEXT = 40;

/** It begins with a letter, so that no spreadsheet takes it for a number. */
export function hashOf(data: unknown): string {
  const words = hashBytes(new TextEncoder().encode(JSON.stringify(data)));
  return `s${words.map((word) => word.toString(16).padStart(8, '0')).join('')}`;
}

const effectsOf = (scenario: Scenario): object[] =>
  scenario.map((entry) => ({ ...entry, label: undefined }));

/** A row's `setup`. */
export function setupOf(config: IslandConfig, scenario: Scenario): string {
  return hashOf([{ ...config, seed: null, tickMs: 0 }, effectsOf(scenario)]);
}

/** The `setup` that a row of version 1 has for the same run. It hashed a config of version 2. */
export function version1SetupOf(
  config: IslandConfig,
  scenario: Scenario,
  custom: readonly string[],
): string {
  const plants = mapValues(config.plants, ({ eatenByPercent, ...plant }) =>
    total(eatenByPercent) > 0 ? { ...plant, eatenByPercent } : plant,
  );
  const species = mapValues(config.species, ({ seeksMates, needsMate, startGroup, ...traits }) => {
    // Hunters had a default for this too, though it does nothing for them.
    const cover = traits.breedCoverPercent || (traits.eatsPercent.plant ? 0 : 40);
    return { ...traits, breedCoverPercent: cover, habits: true, seeksMates, needsMate, startGroup };
  });
  const stored = { ...config, version: 2, seed: null, tickMs: 0, plants, species };
  return hashOf([stored, effectsOf(scenario), custom]);
}

/** A row's `shared`: what is neither varied nor a default. `scenario` is that of any mix. */
export function sharedOf(design: SweepOptions, scenario: Scenario): Shared {
  const { config = {}, vary = {}, species = [], series = [] } = design;
  const defaults = 'preset' in vary ? {} : resolveConfig({ preset: config.preset }, { species });
  const own = flattenSettings({ ...config, seed: undefined, tickMs: undefined })
    .filter(([path, value]) => !(path in vary) && value !== valueAt(defaults, path))
    .filter(([path, value]) => path !== 'preset' || value !== 'classic')
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const shared = new Map<string, unknown>(own.slice(-MAX_SHARED));
  for (const [path, value] of shared) {
    if (String(value).length > MAX_TEXT || path === 'terrain.map') shared.set(path, hashOf(value));
  }
  if (own.length > MAX_SHARED) shared.set('other-settings', hashOf(own.slice(0, -MAX_SHARED)));
  if (!design.scenarios && scenario.length > 0) shared.set('scenario', hashOf(effectsOf(scenario)));
  for (const type of [...species].sort((a, b) => (a.traits.name < b.traits.name ? -1 : 1))) {
    const code = String(type).replace(/\s+/g, '');
    shared.set(`class.${type.traits.name}`, hashOf([code, type.traits]));
  }
  if (series.length > 0) shared.set('series', [...series].sort().join(' '));
  return Object.fromEntries(shared) as Shared;
}

/** The shared settings that two rows disagree on, each with both values. */
export function differences(a: Shared, b: Shared): string[] {
  const shown = (value: SettingValue | undefined): string =>
    value === undefined ? 'default' : quote(value);
  return Object.keys({ ...a, ...b })
    .filter((path) => String(a[path]) !== String(b[path]))
    .map((path) => `${quote(path).slice(1, -1)} (${shown(a[path])}, ${shown(b[path])})`);
}
