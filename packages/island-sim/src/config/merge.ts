import { isRecord } from '../arguments.js';
import type { IslandSettings } from './config.js';

/** The value of one setting. */
export type SettingValue = string | number | boolean | null;

/** The deepest setting is `species.wolf.eatsPercent.duck`. Stopping there survives a cyclic object. */
export const DEPTH = 4;

function merge(base: unknown, over: unknown, depth: number): unknown {
  if (over === undefined) return base;
  if (!isRecord(base) || !isRecord(over) || depth === DEPTH) return over;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    // YAML reads a heading with nothing under it as null. Further in, as in `fox: null`, a null
    // more likely means "none", so it is left for the checks to refuse.
    const emptyHeading = value === null && depth === 0 && isRecord(merged.get(key));
    if (value === undefined || emptyHeading) continue;
    merged.set(key, merge(merged.get(key), value, depth + 1));
  }
  return Object.fromEntries(merged);
}

/** Settings with one value at a dotted path. */
export function settingAt(path: string, value: unknown): IslandSettings {
  return path
    .split('.', DEPTH + 1)
    .reduceRight((inner, key) => ({ [key]: inner }), value) as IslandSettings;
}

/** The value at a dotted path, or undefined. */
export function valueAt(settings: unknown, path: string): unknown {
  let value = settings;
  for (const key of path.split('.')) {
    value = isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

/** Each value in nested settings, with its dotted path. */
export function flattenSettings(
  settings: object,
  above: readonly string[] = [],
): [string, unknown][] {
  return Object.entries(settings).flatMap(([key, value]: [string, unknown]) => {
    const path = [...above, key];
    if (isRecord(value) && path.length < DEPTH) return flattenSettings(value, path);
    return value === undefined ? [] : [[path.join('.'), value]];
  });
}

/** Lays settings over each other, key by key at every depth. The last one wins. */
export function mergeSettings(...layers: readonly (IslandSettings | undefined)[]): IslandSettings {
  return layers.reduce<unknown>((base, over) => merge(base, over, 0), {}) as IslandSettings;
}
