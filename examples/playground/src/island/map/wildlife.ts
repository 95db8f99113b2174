// Places the animals on the map. Nearly every cell holds every species, so from afar each patch shows
// only the one that is most over-represented there; close up, each cell shows them all.
import { clamp, type Point } from '../../shell/geometry.js';
import type { Kind } from '../kinds.js';
import type { Frame } from '../run/state.js';
import type { Viewport } from './camera.js';

/** The pixels that one picture needs. */
const PLOT = 34;
const MOST_ACROSS = 4;
/** A patch keeps its animal until another is ahead by so many standard deviations, or it would flicker. */
const LOYALTY = 0.9;
const WHIM = 2;

interface Herd {
  readonly kind: Kind;
  readonly counts: Uint16Array;
  readonly mean: number;
  readonly deviation: number;
}

function herdsOf({ world, census, stats }: Frame): Herd[] {
  const living = world.kinds.filter(
    ({ name, group }) => group !== 'plants' && stats.population[name] > 0,
  );
  return living.map((kind) => {
    const counts = census.animals[kind.name];
    const mean = stats.population[kind.name] / counts.length;
    let squares = 0;
    for (const count of counts) squares += (count - mean) ** 2;
    const deviation = Math.sqrt(Math.max(squares / counts.length, mean / 2));
    return { kind, counts, mean, deviation };
  });
}

function leaderOf(cells: readonly number[], herds: readonly Herd[], last?: Kind): Herd | undefined {
  let leader: Herd | undefined;
  let best = -Infinity;
  for (const herd of herds) {
    let sum = 0;
    for (const cell of cells) sum += herd.counts[cell];
    const excess = (sum - herd.mean * cells.length) / herd.deviation / Math.sqrt(cells.length);
    // A fixed whim breaks ties, of which a new island is full.
    const whim = scatter(cells[0] * 512 + herd.kind.hue) * WHIM;
    const lead = excess + whim + (herd.kind === last ? LOYALTY : 0);
    if (sum > 0 && lead > best) [leader, best] = [herd, lead];
  }
  return leader;
}

/** A picture around a pixel, with the number that it stands for if there is room. */
export interface Sighting extends Point {
  readonly kind: Kind;
  readonly amount?: number;
}

/** The kind that each patch showed last, by the patch's first cell. */
const lastShown = new Map<number, Kind>();

/** A fixed number from -0.5 to 0.5 for each `n`, to keep things off a rigid grid. */
export function scatter(n: number): number {
  const mixed = Math.imul(n ^ (n >>> 7) ^ 0x5bd1e995, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32 - 0.5;
}

function sightPatches(viewport: Viewport, herds: readonly Herd[]): Sighting[] {
  const { scale, island } = viewport;
  const step = Math.round((PLOT * 1.3) / scale);
  return [...viewport.cells(step)].flatMap(({ cell: first, left, top }) => {
    const columns = Math.min(step, island.width - (first % island.width));
    const rows = Math.min(step, island.height - Math.floor(first / island.width));
    const cells = Array.from(
      { length: rows * columns },
      (_, i) => first + Math.floor(i / columns) * island.width + (i % columns),
    );
    const herd = leaderOf(cells, herds, lastShown.get(first));
    if (!herd) return [];
    lastShown.set(first, herd.kind);
    // It stands on a cell that has one, so that no sheep is drawn in a river.
    const luck = first * 1024 + herd.kind.hue * 2;
    let spot = Math.floor((scatter(luck) + 0.5) * cells.length);
    while (herd.counts[cells[spot]] === 0) spot = (spot + 1) % cells.length;
    const place = (cell: number, count: number, n: number): number =>
      clamp((cell + 0.5 + scatter(n) * 0.35) * scale, PLOT / 4, count * scale - PLOT / 4);
    const x = left + place(spot % columns, columns, luck + 1);
    return { kind: herd.kind, x, y: top + place(Math.floor(spot / columns), rows, luck + 2) };
  });
}

export function sightWildlife(viewport: Viewport, frame: Frame): Sighting[] {
  const herds = herdsOf(frame);
  const across = Math.min(MOST_ACROSS, Math.floor(viewport.scale / PLOT));
  if (across < 2) return sightPatches(viewport, herds);
  const [plot, everyone] = [viewport.scale / across, across === MOST_ACROSS];
  return [...viewport.cells()].flatMap(({ cell, left, top }) => {
    const excess = ({ counts, mean, deviation }: Herd): number => (counts[cell] - mean) / deviation;
    const leaders = herds.toSorted((a, b) => excess(b) - excess(a));
    const present = leaders.filter(({ counts }) => counts[cell] > 0).slice(0, across ** 2);
    // With room for all, each species keeps its own place in every cell.
    const seats = herds.filter((herd) => everyone || present.includes(herd));
    return seats.flatMap(({ kind, counts }, seat) => {
      const x = left + ((seat % across) + 0.5) * plot;
      const y = top + (Math.floor(seat / across) + 0.5) * plot;
      return counts[cell] > 0 ? { kind, x, y, amount: everyone ? counts[cell] : undefined } : [];
    });
  });
}

/** The amount of one kind in each cell, once the cells are large enough to say it. */
export function sightKind(viewport: Viewport, kind: Kind, amounts: ArrayLike<number>): Sighting[] {
  const half = viewport.scale / 2;
  return (viewport.scale < PLOT * 1.3 ? [] : [...viewport.cells()])
    .filter(({ cell }) => amounts[cell] > 0)
    .map(({ cell, left, top }) => ({ kind, x: left + half, y: top + half, amount: amounts[cell] }));
}
