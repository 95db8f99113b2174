// Which settings an intervention may change, and to what. An error's path is `set.` and the key.
import * as v from 'valibot';
import { isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { mergeSettings, settingAt, valueAt } from '../config/merge.js';
import { badSetting, resolveConfig } from '../config/resolve.js';
import { entriesOf, schemaOf } from '../config/schema.js';
import { IslandError } from '../error.js';
import type { LifeForm } from '../species/registry.js';
import type { Intervention } from './scenario.js';

/** The one rule on a changeable setting that is not in the schema: no species eats its own. */
const OWN_KIND = /^species\.([^.]+)\.eatsPercent\.\1$/;

/** The settings of a species or a plant that cannot change in a run, and what to use instead. */
const FIXED = new Map([
  ['species.startPerCell', 'add'],
  ['species.startTotal', 'add'],
  ['species.startGroup', 'add'],
  // A cell might already hold more, and some animals might already be in a river.
  ['species.maxPerCell', 'crowdPerCell'],
  ['species.crossesRivers', null],
  ['species.emoji', null],
  ['plants.startPercent', 'plants'],
  ['plants.enabled', 'maxPerCell'],
  ['plants.emoji', null],
]);

function refuseFixed(path: string, config: IslandConfig): void {
  const [group, , key] = path.split('.');
  const changeable = ['species', 'plants', 'packs'].includes(group);
  const isSetting = group === 'preset' || Object.hasOwn(config, group);
  const instead = isSetting && !changeable ? null : FIXED.get(`${group}.${key}`);
  if (instead === undefined) return;
  throw badSetting(`set.${path.slice(0, 100)}`, 'fixed-setting', { instead });
}

function isInRange(path: string, value: unknown, config: IslandConfig): boolean {
  let schema = schemaOf(config);
  for (const key of path.split('.')) {
    if (!Object.hasOwn(entriesOf(schema), key)) return false;
    schema = entriesOf(schema)[key];
  }
  return v.is(schema, value);
}

/** Checks the `set` of an intervention. */
export function checkChanges(
  { set = {} }: Intervention,
  config: IslandConfig,
  species: readonly LifeForm[],
): void {
  for (const [path, value] of Object.entries(set)) {
    refuseFixed(path, config);
    if (isRecord(valueAt(config, path))) throw badSetting(`set.${path}`, 'not-one-setting');
    // Resolving a whole config takes milliseconds, and a scenario may have thousands of values.
    if (!OWN_KIND.test(path) && isInRange(path, value, config)) continue;
    try {
      resolveConfig(mergeSettings(config, settingAt(path, value)), { species });
    } catch (error) {
      if (!(error instanceof IslandError) || error.key === 'invalid-argument') throw error;
      throw badSetting(`set.${error.place.path ?? path}`, error.key, error.values);
    }
  }
}
