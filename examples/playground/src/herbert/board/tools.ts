import type { Tool } from '../state/grids.js';

/** In the order of their keys, 1 to 5. */
export const TOOLS: Readonly<Record<Tool, string>> = {
  white: 'White pad',
  gray: 'Gray pad',
  wall: 'Wall',
  robot: 'Robot',
  floor: 'Floor',
};
