// How this tab is looking at the island. It outlasts a reload.
import type { IslandConfig } from '@kit/island-sim';
import { batch } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../shell/codec.js';
import type { Point } from '../shell/geometry.js';
import { setting, settingFields } from '../shell/setting.js';

const finite = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const schema = v.object({
  speed: v.picklist(['slow', 'steady', 'fast', 'max']),
  /** A species, a kind of plant, or one of the two layers below. */
  layer: v.string(),
  cell: v.nullable(v.object({ x: whole, y: whole })),
  /** Null leaves it to the size of the screen. */
  camera: v.nullable(v.object({ x: finite, y: finite, scale: finite })),
  /** A group, or the names that the user picked. */
  lines: v.union([v.picklist(['animals', 'hunters', 'grazers', 'plants']), v.array(v.string())]),
  /** The id of the run that is drawn beside this one. */
  versus: v.optional(v.string()),
  axis: v.picklist(['log', 'linear']),
  span: v.picklist(['recent', 'all']),
});

export type View = v.InferOutput<typeof schema>;

// The star keeps these apart from any name that a user can give a plant.
export const WILDLIFE = '*wildlife';
export const GROUND = '*ground';

export const view = settingFields({
  key: 'kit/island-view',
  label: 'view of the island',
  codec: versioned('kit/island-view', 1, schema),
  initial: {
    speed: 'steady',
    layer: WILDLIFE,
    cell: null,
    camera: null,
    lines: 'animals',
    versus: undefined,
    axis: 'log',
    span: 'all',
  },
});

export function setView(change: Partial<View>): void {
  batch(() => {
    for (const [key, value] of Object.entries(change)) view[key as keyof View].value = value;
  });
}

export function middleOf({ width, height }: IslandConfig): Point {
  return { x: Math.floor(width / 2), y: Math.floor(height / 2) };
}

/** Looks at a new island afresh. Where the inspector has a column of its own, it starts filled. */
export function resetView(config: IslandConfig, plot?: string[]): void {
  const lines = view.lines.peek();
  setView({
    // The least scale shows the whole island, as a lesson wants.
    camera: plot ? { x: 0, y: 0, scale: 0 } : null,
    cell: matchMedia('(min-width: 900px) and (min-height: 480px)').matches
      ? middleOf(config)
      : null,
    lines: plot ?? (Array.isArray(lines) ? 'animals' : lines),
    versus: undefined,
  });
}

/**
 * This tab's run, and its tick on screen. A checkpoint is too large to write at every tick, but a
 * run repeats exactly, so after a reload the page replays from the checkpoint to here.
 */
export const bookmark = setting({
  key: 'kit/island-bookmark',
  label: 'place in the run',
  codec: versioned(
    'kit/island-bookmark',
    1,
    v.object({ run: v.string(), tick: whole, playing: v.boolean() }),
  ),
  initial: { run: '', tick: 0, playing: false },
});
