// Which cells gain and lose animals. It is drawn here, for the whole island at once, so that it
// cannot depend on how the island is cut into partitions.
import type { Random } from '../random.js';

/**
 * How many to take from each cell: `percent` of those in `cells`, to the nearest animal, with the
 * same chance for each (selection sampling).
 */
export function chooseRemovals(
  counts: Uint16Array,
  cells: Int32Array,
  percent: number,
  random: Random,
): Uint16Array {
  const removals = new Uint16Array(counts.length);
  let unseen = cells.reduce((sum, cell) => sum + counts[cell], 0);
  let wanted = Math.round((unseen * percent) / 100);
  for (const cell of cells) {
    for (let left = counts[cell]; left > 0; left--) {
      if (random.below(unseen--) >= wanted) continue;
      removals[cell]++;
      wanted--;
    }
  }
  return removals;
}

/** How many to release in each cell: each animal draws one of `cells` that still has room. */
export function choosePlaces(
  counts: Uint16Array,
  cells: Int32Array,
  wanted: { readonly animals: number; readonly maxPerCell: number },
  random: Random,
): Uint16Array {
  const { animals, maxPerCell } = wanted;
  const places = new Uint16Array(counts.length);
  const withRoom = cells.filter((cell) => counts[cell] < maxPerCell);
  let open = withRoom.length;
  for (let placed = 0; placed < animals && open > 0; placed++) {
    const draw = random.below(open);
    const cell = withRoom[draw];
    places[cell]++;
    if (counts[cell] + places[cell] === maxPerCell) withRoom[draw] = withRoom[--open];
  }
  return places;
}
