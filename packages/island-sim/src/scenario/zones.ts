// The settings in force in each cell, once interventions have changed some.
import type { IslandConfig } from '../config/config.js';
import { mergeSettings, settingAt } from '../config/merge.js';
import type { Zones } from '../engine/zones.js';
import { checkLimit, LIMITS } from '../limits.js';
import { cellsOf, type Intervention } from './scenario.js';

/** The zones after a checked intervention. Cells that end up with equal settings share a zone. */
export function rezone(zones: Zones, { set, region }: Intervention): Zones {
  if (!set) return zones;
  const changes = Object.entries(set).map(([path, value]) => settingAt(path, value));
  const inside = new Uint8Array(zones.ofCell.length);
  for (const cell of cellsOf(region, zones.configs[0])) inside[cell] = 1;
  const byText = new Map<string, number>();
  const configs: IslandConfig[] = [];
  const zoneFor = (config: IslandConfig): number => {
    const text = JSON.stringify(config);
    if (!byText.has(text)) byText.set(text, configs.push(config) - 1);
    return byText.get(text) ?? 0;
  };
  // What each old zone becomes, outside the region and inside it.
  const successors: (number | undefined)[][] = [[], []];
  const ofCell = zones.ofCell.map((zone, cell) => {
    const config = zones.configs[zone];
    return (successors[inside[cell]][zone] ??= zoneFor(
      inside[cell] ? (mergeSettings(config, ...changes) as IslandConfig) : config,
    ));
  });
  checkLimit('too-many-zones', configs.length, LIMITS.zones, { path: 'set' });
  return { configs, ofCell };
}

/** The zones of an island that started with `config` and has been through these interventions. */
export function zonesAfter(past: readonly Intervention[], config: IslandConfig): Zones {
  const start: Zones = { configs: [config], ofCell: new Uint8Array(config.width * config.height) };
  return past.reduce(rezone, start);
}
