// The files that the page hands out.
import { formatCsv } from '@kit/island-sim';
import { download } from '../../shell/files.js';
import { describeError, notify } from '../../shell/notices.js';
import { formatCount } from '../numbers.js';
import { RECENT_ROWS } from './history.js';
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
  for (const rows of world.history.batches(ROWS_AT_ONCE)) {
    parts.push(formatCsv(rows, { header: parts.length === 0 }));
    // A long history in one go would hold up the page.
    await new Promise((resolve) => setTimeout(resolve));
  }
  download(`${fileName(world, tick)}.csv`, new Blob(parts), 'text/csv');
  if (!thinned) return;
  notify({
    topic: 'file',
    text: `This run is long, so the CSV has the last ${formatCount(RECENT_ROWS)} ticks and a sample of the earlier ones. The island command writes every tick.`,
  });
}
