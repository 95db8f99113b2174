import type { IslandConfig } from '../config/config.js';
import { badSetting } from '../config/resolve.js';
import { RIVER } from '../model/terrain.js';
import { Random } from '../random.js';

/** `count` founders over these cells: evenly, with the remainder on cells drawn at random. */
function spread(count: number, cells: readonly number[], random: Random): number[] {
  const each = Math.floor(count / cells.length);
  let spare = count % cells.length;
  return cells.map((_, i) => {
    const extra = random.below(cells.length - i) < spare ? 1 : 0;
    spare -= extra;
    return each + extra;
  });
}

/** Every cell, land first, in a random order. */
function landingSites(terrain: Uint8Array, random: Random): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < terrain.length; cell++) {
    const place = random.below(cell + 1);
    cells.push(cells[place]);
    cells[place] = cell;
  }
  return cells.sort((a, b) => Number(terrain[a] === RIVER) - Number(terrain[b] === RIVER));
}

/**
 * For each cell, how many of each species it starts with. Founders are spread over the cells that
 * they can enter. If they are fewer than those cells they start in groups, and every species takes
 * the same sites in the same order, so that a few hunters start beside their few prey.
 */
export function placeFounders(
  config: IslandConfig,
  terrain: Uint8Array,
  seed: string,
): Uint16Array {
  const species = Object.entries(config.species);
  const founders = new Uint16Array(terrain.length * species.length);
  const everywhere = [...terrain.keys()];
  const land = everywhere.filter((cell) => terrain[cell] !== RIVER);
  let sites: number[] | undefined;
  species.forEach(([name, traits], column) => {
    const { startTotal, startPerCell, startGroup, maxPerCell } = traits;
    const cells = traits.crossesRivers ? everywhere : land;
    const count = startTotal ?? Math.round(startPerCell * cells.length);
    if (count > cells.length * maxPerCell) {
      const values = { count, cells: cells.length, limit: cells.length * maxPerCell };
      throw badSetting(`species.${name}.startTotal`, 'no-room', values);
    }
    if (count === 0) return;
    if (startGroup > 1 && count < cells.length) {
      sites ??= landingSites(terrain, new Random(`${seed}/founders`));
      const groups = Math.ceil(count / Math.min(startGroup, maxPerCell));
      for (let i = 0; i < count; i++) founders[sites[i % groups] * species.length + column]++;
    } else {
      spread(count, cells, new Random(`${seed}/founders/${name}`)).forEach((here, i) => {
        founders[cells[i] * species.length + column] = here;
      });
    }
  });
  return founders;
}
