// The kept run that the chart draws beside the open one.
import { computed, signal } from '@preact/signals';
import { view } from '../view.js';
import { keptRun } from './open.js';
import { cards } from './saved-runs.js';
import { world, type World } from './state.js';

const loaded = signal<World | undefined>(undefined);
const name = computed(() => cards.value.find(({ run }) => run === view.versus.value)?.name);

/** Nothing once that run is deleted, or is the open one. */
export const versus = computed((): World | undefined => {
  const [other, id] = [loaded.value, view.versus.value];
  if (!other || name.value === undefined || other.run !== id || id === world.value?.run) return;
  return { ...other, name: name.value };
});

export async function loadVersus(id: string): Promise<World> {
  const run = await keptRun(id);
  await run.island.close();
  loaded.value = run.world;
  return run.world;
}
