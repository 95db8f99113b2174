// The checks on one intervention. An error's path is the field, such as `add.wolf`.
import { isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { flattenSettings } from '../config/merge.js';
import { badSetting } from '../config/resolve.js';
import { IslandError, printable, quote } from '../error.js';
import { LIMITS } from '../limits.js';
import { suggest } from '../suggest.js';
import type { Intervention, Region, ScenarioEntry } from './scenario.js';

export const INTERVENTION_FIELDS = ['region', 'set', 'remove', 'plants', 'add', 'label'];
export const ENTRY_FIELDS = ['tick', ...INTERVENTION_FIELDS];
const REGION_FIELDS = ['x', 'y', 'width', 'height'];
const MAX_TICK = 1e9;
const MAX_LABEL = 100;

function refuse(path: string, expected: string, value: unknown): IslandError {
  if (value === undefined) return badSetting(path, `is missing. It must be ${expected}.`);
  return badSetting(path, `must be ${expected}, not ${quote(value)}.`);
}

function whole(path: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw refuse(path, `a whole number from ${min} to ${max}`, value);
}

function percent(path: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= 100) return value;
  throw refuse(path, 'a percentage from 0 to 100', value);
}

function refuseUnknown(
  group: object,
  prefix: string,
  kind: string,
  known: readonly string[],
): void {
  const stray = Object.keys(group).find((key) => !known.includes(key));
  if (stray === undefined) return;
  throw badSetting(prefix + stray.slice(0, 40), `is not a ${kind}. ${suggest(stray, known)}`);
}

function checkRegion(region: unknown, island: IslandConfig): Region {
  if (!isRecord(region)) throw refuse('region', 'a group of x, y, width and height', region);
  refuseUnknown(region, 'region.', 'field of a region', REGION_FIELDS);
  const x = whole('region.x', region.x, 0, island.width - 1);
  const y = whole('region.y', region.y, 0, island.height - 1);
  for (const [side, from] of [
    ['width', x],
    ['height', y],
  ] as const) {
    const length = whole(`region.${side}`, region[side], 1, LIMITS.cells);
    if (from + length <= island[side]) continue;
    const size = `${island.width}x${island.height}`;
    const problem = `is ${length}, but the island is ${size}, so at most ${island[side] - from} fit there.`;
    throw badSetting(`region.${side}`, problem);
  }
  return { x, y, width: Number(region.width), height: Number(region.height) };
}

function bySpecies(
  field: 'add' | 'remove',
  amounts: unknown,
  config: IslandConfig,
): Record<string, number> {
  if (!isRecord(amounts) || Object.keys(amounts).length === 0) {
    const unit = field === 'add' ? 'count' : 'percentage';
    throw refuse(field, `a ${unit} for each species, as in { wolf: 50 }`, amounts);
  }
  const names = Object.keys(config.species);
  refuseUnknown(amounts, `${field}.`, 'species', names);
  const check = (path: string, value: unknown): number =>
    field === 'add' ? whole(path, value, 0, LIMITS.animals) : percent(path, value);
  // In the island's order, so that the order of the keys cannot change a run.
  const given = names.filter((name) => Object.hasOwn(amounts, name));
  return Object.fromEntries(given.map((name) => [name, check(`${field}.${name}`, amounts[name])]));
}

/** Nested settings by their paths. `ChangeChecker` checks the paths and the values. */
function flatSettings(set: unknown): Intervention['set'] {
  const pairs = isRecord(set) ? flattenSettings(set) : [];
  if (pairs.length === 0) {
    throw refuse('set', 'a value for each setting, as in { plants.herb.growthPercent: 5 }', set);
  }
  const twice = pairs.find(([path], i) => pairs.findIndex(([other]) => other === path) < i);
  if (twice) throw badSetting(`set.${twice[0].slice(0, 100)}`, 'is given twice.');
  return Object.fromEntries(pairs) as Intervention['set'];
}

function checkLabel(label: unknown): string {
  const text = typeof label === 'number' ? String(label) : label;
  if (typeof text === 'string' && text.length <= MAX_LABEL) return printable(text.trim());
  throw refuse('label', `a text of at most ${MAX_LABEL} characters`, label);
}

/** A checked copy of an entry, in one spelling and with only the fields that it has. */
export function checkEntry(entry: unknown, config: IslandConfig): ScenarioEntry {
  if (!isRecord(entry)) {
    const message = `It must be a group such as { tick: 100, add: { wolf: 50 } }, not ${quote(entry)}.`;
    throw new IslandError('invalid-config', message);
  }
  refuseUnknown(entry, '', 'field of an intervention', ENTRY_FIELDS);
  const { region, set, remove, plants, add, label } = entry;
  const tick = whole('tick', entry.tick, 0, MAX_TICK);
  if ([set, remove, plants, add].every((part) => part === undefined)) {
    throw new IslandError('invalid-config', 'It does nothing. Give it add, remove, plants or set.');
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
