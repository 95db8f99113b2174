// The checks on one intervention. An error's path is the field, such as `add.wolf`.
import { isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { flattenSettings } from '../config/merge.js';
import { badSetting } from '../config/resolve.js';
import { printable, quote, refusal } from '../error.js';
import { LIMITS } from '../limits.js';
import { choices } from '../suggest.js';
import type { Intervention, Region, ScenarioEntry } from './scenario.js';

export const INTERVENTION_FIELDS = ['region', 'set', 'remove', 'plants', 'add', 'label'];
export const ENTRY_FIELDS = ['tick', ...INTERVENTION_FIELDS];
const REGION_FIELDS = ['x', 'y', 'width', 'height'];
const MAX_TICK = 1e9;
const MAX_LABEL = 100;

const shown = (value: unknown): string | null => (value === undefined ? null : quote(value));

function whole(path: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw badSetting(path, 'out-of-range', { min, max, whole: true, value: shown(value) });
}

function percent(path: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= 100) return value;
  throw badSetting(path, 'not-a-percentage', { value: shown(value) });
}

function refuseUnknown(
  group: object,
  prefix: string,
  key: 'unknown-field' | 'unknown-species',
  known: readonly string[],
): void {
  const stray = Object.keys(group).find((name) => !known.includes(name));
  if (stray === undefined) return;
  throw badSetting(prefix + stray.slice(0, 40), key, choices(stray, known));
}

function checkRegion(region: unknown, island: IslandConfig): Region {
  if (!isRecord(region)) throw badSetting('region', 'not-a-region', { value: shown(region) });
  refuseUnknown(region, 'region.', 'unknown-field', REGION_FIELDS);
  const x = whole('region.x', region.x, 0, island.width - 1);
  const y = whole('region.y', region.y, 0, island.height - 1);
  for (const [side, from] of [
    ['width', x],
    ['height', y],
  ] as const) {
    const length = whole(`region.${side}`, region[side], 1, LIMITS.cells);
    if (from + length <= island[side]) continue;
    const { width, height } = island;
    const values = { size: length, width, height, limit: island[side] - from };
    throw badSetting(`region.${side}`, 'region-too-large', values);
  }
  return { x, y, width: Number(region.width), height: Number(region.height) };
}

function bySpecies(
  field: 'add' | 'remove',
  amounts: unknown,
  config: IslandConfig,
): Record<string, number> {
  if (!isRecord(amounts) || Object.keys(amounts).length === 0) {
    throw badSetting(field, 'not-by-species', { value: shown(amounts) });
  }
  const names = Object.keys(config.species);
  refuseUnknown(amounts, `${field}.`, 'unknown-species', names);
  const check = (path: string, value: unknown): number =>
    field === 'add' ? whole(path, value, 0, LIMITS.animals) : percent(path, value);
  // In the island's order, so that the order of the keys cannot change a run.
  const given = names.filter((name) => Object.hasOwn(amounts, name));
  return Object.fromEntries(given.map((name) => [name, check(`${field}.${name}`, amounts[name])]));
}

/** Nested settings by their paths. `checkChanges` checks the paths and the values. */
function flatSettings(set: unknown): Intervention['set'] {
  const pairs = isRecord(set) ? flattenSettings(set) : [];
  if (pairs.length === 0) throw badSetting('set', 'not-by-setting', { value: shown(set) });
  const twice = pairs.find(([path], i) => pairs.findIndex(([other]) => other === path) < i);
  if (twice) throw badSetting(`set.${twice[0].slice(0, 100)}`, 'given-twice');
  return Object.fromEntries(pairs) as Intervention['set'];
}

function checkLabel(label: unknown): string {
  const text = typeof label === 'number' ? String(label) : label;
  if (typeof text === 'string' && text.length <= MAX_LABEL) return printable(text.trim());
  throw badSetting('label', 'not-a-label', { limit: MAX_LABEL, value: shown(label) });
}

/** A checked copy of an entry, in one spelling and with only the fields that it has. */
export function checkEntry(entry: unknown, config: IslandConfig): ScenarioEntry {
  if (!isRecord(entry)) {
    throw refusal('invalid-config', 'not-an-entry', { value: quote(entry) });
  }
  refuseUnknown(entry, '', 'unknown-field', ENTRY_FIELDS);
  const { region, set, remove, plants, add, label } = entry;
  const tick = whole('tick', entry.tick, 0, MAX_TICK);
  if ([set, remove, plants, add].every((part) => part === undefined)) {
    throw refusal('invalid-config', 'empty-entry', {});
  }
  return {
    tick,
    ...(region !== undefined && { region: checkRegion(region, config) }),
    ...(set !== undefined && { set: flatSettings(set) }),
    ...(remove !== undefined && { remove: bySpecies('remove', remove, config) }),
    ...(plants !== undefined && { plants: percent('plants', plants) }),
    ...(add !== undefined && { add: bySpecies('add', add, config) }),
    ...(label !== undefined && label !== null && { label: checkLabel(label) }),
  };
}
