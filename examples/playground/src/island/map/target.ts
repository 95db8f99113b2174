// What the user is about to do on the map, and where.
import type { Region } from '@kit/island-sim';
import { computed, signal } from '@preact/signals';
import { selected, world } from '../run/state.js';

export const TOOLS = { look: 'Look', release: 'Release', cull: 'Cull', drought: 'Drought' };
export const tool = signal<keyof typeof TOOLS>('look');
/** The side of the square that a tool acts on. It is odd, so that the square has a middle. */
export const side = signal(5);

/** That square around the chosen cell, cut at the coast. With no cell it is the whole island. */
export const region = computed((): Region | undefined => {
  const [cell, config] = [selected.value, world.value?.config];
  if (!cell || !config) return undefined;
  const reach = tool.value === 'look' ? 0 : (side.value - 1) / 2;
  const [x, y] = [Math.max(0, cell.x - reach), Math.max(0, cell.y - reach)];
  return {
    x,
    y,
    width: Math.min(config.width, cell.x + reach + 1) - x,
    height: Math.min(config.height, cell.y + reach + 1) - y,
  };
});
