import type { IslandConfig } from '../config/config.js';
import { badSetting } from '../config/resolve.js';
import { RIVER } from '../model/terrain.js';
import { Random } from '../random.js';

/**
 * For each cell, how many of each species it starts with. They are spread evenly over the cells
 * that they can enter; the remainder falls on cells drawn from the seed.
 */
export function placeFounders(
  config: IslandConfig,
  terrain: Uint8Array,
  seed: string,
): Uint16Array {
  const species = Object.entries(config.species);
  const founders = new Uint16Array(terrain.length * species.length);
  const land = terrain.reduce((cells, code) => (code === RIVER ? cells : cells + 1), 0);
  species.forEach(([name, { startTotal, startPerCell, maxPerCell, crossesRivers }], column) => {
    let cells = crossesRivers ? terrain.length : land;
    const count = startTotal ?? Math.round(startPerCell * cells);
    if (count > cells * maxPerCell) {
      const problem = `is ${count}, but ${cells} cells hold at most ${cells * maxPerCell}.`;
      throw badSetting(`species.${name}.startTotal`, problem);
    }
    const random = new Random(`${seed}/founders/${name}`);
    const each = Math.floor(count / cells);
    let spare = count % cells;
    for (let cell = 0; cell < terrain.length; cell++) {
      if (terrain[cell] === RIVER && !crossesRivers) continue;
      const extra = random.below(cells--) < spare ? 1 : 0;
      spare -= extra;
      founders[cell * species.length + column] = each + extra;
    }
  });
  return founders;
}
