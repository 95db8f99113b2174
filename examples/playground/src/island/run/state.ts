// What the page shows of the run.
import type {
  Accounts,
  CellReport,
  Census,
  IslandConfig,
  RunHistory,
  Scenario,
  TickStats,
} from '@kit/island-sim';
import { computed, signal } from '@preact/signals';
import type { Kind } from '../kinds.js';
import type { Lesson } from '../lessons.js';
import type { Code } from '../species/code.js';
import { GROUND, view, WILDLIFE } from '../view.js';

/** What stays the same from tick to tick. */
export interface World {
  /** Tells this run from any other, even one with the same seed. */
  readonly run: string;
  readonly name: string;
  readonly lesson?: Lesson;
  readonly code?: Code;
  readonly scenario: Scenario;
  readonly config: IslandConfig;
  readonly seed: string;
  readonly kinds: readonly Kind[];
  /** A line for each measure of a species, named as in `hare.wariness`. */
  readonly measures: readonly Kind[];
  readonly history: RunHistory;
}

/** The island at the end of one tick. */
export interface Frame {
  readonly world: World;
  readonly stats: TickStats;
  readonly census: Census;
  /** The stop rules that are still ahead, in words. */
  readonly pendingStop: string;
}

export const frame = signal<Frame | undefined>(undefined);
export const world = computed(() => frame.value?.world);
export const inspected = signal<CellReport | undefined>(undefined);
export const playing = signal(false);
/** The hash of the island's whole state, while it stands still. */
export const digest = signal<string | undefined>(undefined);
/** Why the run stopped by itself, or what an intervention did. */
export const remark = signal('');
/** The species that the player has asked "Why?" about, and its accounts. */
export const asked = signal<string>();
export const accounts = signal<Accounts>();
export const hasFailed = signal(false);

/** For the parts of the page that are drawn only once there is an island. */
export function currentWorld(): World {
  if (!world.value) throw new Error('No island is open.');
  return world.value;
}

/** The species or plant whose layer is shown. */
export const focus = computed(() =>
  world.value?.kinds.find(({ name }) => name === view.layer.value),
);

/** The chosen layer, unless this island lacks it. */
export const layer = computed(
  () => focus.value?.name ?? (view.layer.value === GROUND ? GROUND : WILDLIFE),
);

/** The chosen cell, unless this island lacks it. */
export const selected = computed(() => {
  const [cell, config] = [view.cell.value, world.value?.config];
  return cell && config && cell.x < config.width && cell.y < config.height ? cell : undefined;
});
