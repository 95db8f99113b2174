// A drought is two entries of a scenario: one slows the plants' growth, and its rain restores that.
// Where droughts overlap, a cell stays dry until the last of them ends.
import type { IslandConfig, Region, Scenario, ScenarioEntry } from '@kit/island-sim';

/** The share of the plants that a drought leaves, and of their growth while it lasts. */
export const DROUGHT = { plantsPercent: 50, growthShare: 1 / 4 };
const RAIN = 'the rain is back';

export function describePlace(region?: Region): string {
  if (!region) return 'on the whole island';
  const { x, y, width, height } = region;
  return width * height === 1
    ? `in cell ${x}, ${y}`
    : `in ${width} × ${height} cells from ${x}, ${y}`;
}

/** The share of `inner` that lies in `outer`. No region is the whole island. */
function shareIn(island: IslandConfig, inner?: Region, outer?: Region): number {
  const [a, b] = [inner, outer].map((region) => ({ x: 0, y: 0, ...(region ?? island) }));
  const common = (from: 'x' | 'y', size: 'width' | 'height'): number =>
    Math.max(0, Math.min(a[from] + a[size], b[from] + b[size]) - Math.max(a[from], b[from]));
  return (common('x', 'width') * common('y', 'height')) / (a.width * a.height);
}

/** The scenario with a drought from `tick` to `end`, and the tick of the rain that ends it. */
export function addDrought(
  { config, scenario }: { readonly config: IslandConfig; readonly scenario: Scenario },
  { tick, end, region }: { readonly tick: number; readonly end: number; readonly region?: Region },
): { scenario: Scenario; rainTick: number } {
  const entry = (at: number, label: string, share: number, where?: Region): ScenarioEntry => {
    const growth = Object.entries(config.plants)
      .filter(([, { enabled }]) => enabled)
      .map(
        ([name, plant]) => [`plants.${name}.growthPercent`, plant.growthPercent * share] as const,
      );
    const set = Object.fromEntries(growth);
    return { tick: at, region: where, set, label: `${label} ${describePlace(where)}` };
  };
  const goesOn = (at: number, where?: Region): ScenarioEntry =>
    entry(at, 'the drought goes on', DROUGHT.growthShare, where);
  const isWithin = (inner?: Region, outer?: Region): boolean => shareIn(config, inner, outer) === 1;
  const hasBegun = (rain: ScenarioEntry, by: number): boolean => {
    const start = scenario.findLast(
      (other) =>
        other.plants !== undefined &&
        other.tick < rain.tick &&
        describePlace(other.region) === describePlace(rain.region),
    );
    return (start?.tick ?? 0) <= by;
  };

  const start = entry(tick, 'a drought', DROUGHT.growthShare, region);
  const started = [...scenario, { ...start, plants: DROUGHT.plantsPercent }];
  const rains = scenario.filter(
    (rain) =>
      rain.label?.startsWith(RAIN) && rain.tick > tick && shareIn(config, rain.region, region) > 0,
  );
  const longer = rains.find(
    (rain) => rain.tick >= end && hasBegun(rain, tick) && isWithin(region, rain.region),
  );
  if (longer) return { scenario: started, rainTick: longer.tick };
  const sooner = rains.filter((rain) => rain.tick <= end);
  const dropped = sooner.filter((rain) => isWithin(rain.region, region));
  const later = rains.filter((rain) => rain.tick > end && hasBegun(rain, end));
  const next = [
    ...started.filter((other) => !dropped.includes(other)),
    ...sooner
      .filter((rain) => !dropped.includes(rain) && rain.tick < end)
      .map((rain) => goesOn(rain.tick, region)),
    entry(end, RAIN, 1, region),
    ...later.map((rain) => goesOn(end, rain.region)),
  ];
  return { scenario: next, rainTick: end };
}
