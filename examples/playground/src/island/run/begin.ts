// Brings back this tab's run as the page loads, or makes a first one.
import { IslandError } from '@kit/island-sim';
import { notify } from '../../shell/notices.js';
import { reportUnreadable } from '../../store/browser.js';
import { UnapprovedCode } from '../species/runner.js';
import { bookmark, resetView } from '../view.js';
import { launchNew } from './launch.js';
import { keptRun, newRun, openKept } from './open.js';
import { applyStopRules, autoplay, play } from './playback.js';
import { CHECKPOINT_TICKS, type Run } from './run.js';
import { inTurn, reportFailure, setRun, settle } from './session.js';
import { savedRuns } from './saved-runs.js';

/** A damaged run stays until the user discards it. */
async function reopen(wanted: string): Promise<Run | undefined> {
  const saved = savedRuns.get(wanted) ?? savedRuns.newest;
  try {
    return saved && (await keptRun(saved.key));
  } catch (error) {
    if (!saved || (error instanceof IslandError && error.code === 'worker-failed')) throw error;
    if (error instanceof UnapprovedCode) {
      const text = `“${saved.data.name}” has species whose code came from elsewhere, so it was not opened.`;
      notify({ topic: 'code', text, actions: { 'Read the code': () => openKept(saved.key) } });
    } else reportUnreadable(saved, error);
    return undefined;
  }
}

export function begin(): void {
  const left = bookmark.peek();
  inTurn(async () => {
    const found = await reopen(left.run);
    const run = found ?? newRun(await launchNew({ config: { preset: 'wild' } }));
    const isSame = left.run === run.world.run;
    const last = isSame ? Math.min(left.tick, run.island.stats.tick + CHECKPOINT_TICKS) : 0;
    await run.why();
    while (run.island.stats.tick < last) await run.step();
    setRun(run);
    if (!found) resetView(run.world.config);
    applyStopRules(run);
    // Only looking at a run must not overtake another tab that is playing it.
    await settle({ save: !found });
    if (!found) autoplay();
    else if (isSame && left.playing) play();
  }).catch(reportFailure);
}
