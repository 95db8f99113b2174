import { isRecord } from '../arguments.js';
import type { IslandSettings } from './config.js';

/** The deepest setting is `species.wolf.eatsPercent.duck`. Stopping there survives a cyclic object. */
export const DEPTH = 4;

function merge(base: unknown, over: unknown, depth: number): unknown {
  if (over === undefined) return base;
  if (!isRecord(base) || !isRecord(over) || depth === DEPTH) return over;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    // YAML reads a heading with nothing under it as null.
    if (value === undefined || (value === null && isRecord(merged.get(key)))) continue;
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

/** Lays settings over each other, key by key at every depth. The last one wins. */
export function mergeSettings(...layers: readonly (IslandSettings | undefined)[]): IslandSettings {
  return layers.reduce<unknown>((base, over) => merge(base, over, 0), {}) as IslandSettings;
}
