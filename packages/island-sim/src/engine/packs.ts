// A herd is cut into packs of `packSize` rows, of which the last may be smaller. A pack's first
// row leads it. With packs off the size is 1, and every animal is its own pack.
import { FULL } from '../model/internal.js';

/** The row of the leader of the pack that `row` is in, in a herd that starts at `first`. */
export function leaderOf(row: number, first: number, packSize: number): number {
  return packSize === 1 ? row : row - ((row - first) % packSize);
}

/** How many are in the pack of a leader, in a herd that ends before the row `end`. */
export function membersOf(leader: number, end: number, packSize: number): number {
  return Math.min(packSize, end - leader);
}

/** The kin at which breeding stops. A pack's followers are no crowd. */
export function crowdOf(crowdPerCell: number, packSize: number): number {
  return crowdPerCell + packSize - 1;
}

/** Shares a kill equally among these stomachs. What the nearly full cannot eat goes to the others. */
export function shareKill(stomachs: Int32Array, food: number): void {
  const fullestFirst = [...stomachs.keys()].sort((a, b) => stomachs[b] - stomachs[a]);
  fullestFirst.forEach((member, served) => {
    const helping = Math.min(FULL - stomachs[member], (food / (stomachs.length - served)) | 0);
    stomachs[member] += helping;
    food -= helping;
  });
}
