// Brings back this tab's run as the page loads, or makes a first one.
import { IslandError } from '@kit/island-sim';
import { del } from 'idb-keyval';
import { largeStore } from '../../shell/large-store.js';
import { reportDamage, reportUnsaved } from '../../shell/storage.js';
import { bookmark, resetView } from '../view.js';
import { CHECKPOINT } from './card.js';
import { parseCheckpointV1 } from './checkpoint-v1.js';
import { launchNew, launchSaved } from './launch.js';
import { keptRun, newRun } from './open.js';
import { applyStopRules, autoplay, play } from './playback.js';
import { CHECKPOINT_TICKS, type Run } from './run.js';
import { inTurn, reportFailure, setRun, settle } from './session.js';
import { cards, erase, eraseDeleted, readBytes, refreshCards } from './shelf.js';

/** Where the first release kept its one island. */
const VERSION_1_KEY = 'kit/island-checkpoint';

/** Opens what is stored under `key`. If that is damaged, it stays until the user discards it. */
async function openStored(
  key: string,
  open: (bytes: Uint8Array) => Promise<Run>,
  discard: () => Promise<void>,
): Promise<Run | undefined> {
  const bytes = await readBytes(key).catch(reportUnsaved);
  if (!bytes) return undefined;
  try {
    return await open(bytes);
  } catch (error) {
    if (error instanceof IslandError && error.code === 'worker-failed') throw error;
    const content = bytes.slice();
    reportDamage({ key, label: 'island', content, error, discard: () => void discard() });
    return undefined;
  }
}

/** Moves the first release's island to the shelf. */
function migrate(): Promise<Run | undefined> {
  const discard = (): Promise<void> => del(VERSION_1_KEY, largeStore);
  const open = async (bytes: Uint8Array): Promise<Run> => {
    const saved = parseCheckpointV1(bytes);
    const run = await newRun(await launchSaved(saved), '', saved.run);
    if (await run.save()) await discard();
    return run;
  };
  return openStored(VERSION_1_KEY, open, discard);
}

async function reopen(wanted: string): Promise<Run | undefined> {
  const card = cards.peek().find(({ run }) => run === wanted) ?? cards.peek().at(0);
  if (!card) return undefined;
  const { run } = card;
  return openStored(
    CHECKPOINT + run,
    () => keptRun(run),
    () => erase(run),
  );
}

export function begin(): void {
  const left = bookmark.peek();
  inTurn(async () => {
    await refreshCards();
    await eraseDeleted();
    const found = (await migrate()) ?? (await reopen(left.run));
    const run = found ?? (await newRun(await launchNew({ config: { preset: 'wild' } })));
    const isSame = left.run === run.world.run;
    const last = isSame ? Math.min(left.tick, run.island.stats.tick + CHECKPOINT_TICKS) : 0;
    while (run.island.stats.tick < last) await run.step();
    setRun(run);
    if (!found) resetView(run.world.config);
    await applyStopRules(run);
    // Only looking at a run must not overtake another tab that is playing it.
    await settle({ save: !found });
    if (!found) autoplay();
    else if (isSame && left.playing) play();
  }).catch(reportFailure);
}
