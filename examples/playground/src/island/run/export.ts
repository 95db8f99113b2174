// The files that the page hands out.
import { formatCsv, LIMITS } from '@kit/island-sim';
import { download } from '../../shell/files.js';
import { describeError, notify } from '../../shell/notices.js';
import { formatCount } from '../numbers.js';
import { takeSnapshot } from './session.js';
import type { World } from './state.js';

const ROWS_AT_ONCE = 50;

function fileName({ seed }: World, tick: number): string {
  return `island-${seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40)}-tick-${tick}`;
}

export async function saveSnapshot(world: World): Promise<void> {
  try {
    const { bytes, tick } = await takeSnapshot();
    download(`${fileName(world, tick)}.island`, bytes, 'application/octet-stream');
  } catch (error) {
    notify({ topic: 'file', text: `Could not save the island. ${describeError(error)}` });
  }
}

export async function saveCsv(world: World): Promise<void> {
  const { lastTick: tick, thinned } = world.history;
  const parts: string[] = [];
  for (const stats of world.history.ticks()) {
    parts.push(formatCsv([stats], { header: parts.length === 0 }));
    // A long history in one go would hold up the page.
    if (parts.length % ROWS_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  download(`${fileName(world, tick)}.csv`, new Blob(parts), 'text/csv');
  if (!thinned) return;
  notify({
    topic: 'file',
    text: `This run is long, so the CSV has the last ${formatCount(LIMITS.historyTicks / 2)} ticks and a sample of the earlier ones. The island command writes every tick.`,
  });
}
