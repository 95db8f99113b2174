// Puts another run on the page. The one that it replaces stays in the list of runs.
import { IslandError } from '@kit/island-sim';
import { parseConfig, parseScenario } from '@kit/island-sim/config';
import { closeDialog } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { dismiss, notify } from '../../shell/notices.js';
import { reportUnreadable } from '../../store/browser.js';
import type { Lesson } from '../lessons.js';
import { standInsFor } from '../species/code.js';
import { edit, modules } from '../species/editing.js';
import { loadCode, UnapprovedCode } from '../species/runner.js';
import { bookmark, resetView, setView } from '../view.js';
import { parseCheckpoint, type Checkpoint } from './checkpoint.js';
import type { Plan } from './plan.js';
import { applyStopRules, autoplay, pause, play } from './playback.js';
import { CHECKPOINT_TICKS, Run } from './run.js';
import { readCheckpoint, savedRuns, type KeptRun } from './saved-runs.js';
import { inTurn, reportFailure, setRun, settle } from './session.js';
import { playing, remark } from './state.js';

/** Leaves the page as it is if `launch` fails. */
async function replace(launch: () => Promise<Run>): Promise<void> {
  pause();
  await inTurn(async (old) => {
    // An island that has failed cannot be saved; its last checkpoint stays.
    if (!old.isSaved) await old.save().catch(() => false);
    const next = await launch();
    await old.island.close();
    setRun(next);
    for (const topic of ['island', 'file', 'code']) dismiss(topic);
    remark.value = '';
    applyStopRules(next);
    resetView(next.world.config, next.world.lesson?.plot);
    await settle({ save: next.version === undefined });
  });
  closeDialog();
  // Space then plays the run, and does not press the button that opened it again.
  reveal('.map');
  reveal('.play', { focus: true });
}

/** A run with code that the player has not approved, or without the code it needs, goes to the editor. */
async function openSaved(saved: Checkpoint, kept?: KeptRun): Promise<void> {
  const resume = (source = saved.source): Promise<void> =>
    replace(() => Run.restore({ ...saved, source }, source === saved.source ? kept : undefined));
  try {
    await resume();
  } catch (error) {
    const isMissing = error instanceof IslandError && error.code === 'missing-species';
    if (!(error instanceof UnapprovedCode) && !isMissing) throw error;
    closeDialog();
    const problem = isMissing ? { message: `${error.message} Put that code here.` } : undefined;
    edit(saved.source ?? modules.newest?.data ?? '', { problem, resume });
  }
}

export async function openKept(id: string): Promise<void> {
  const kept = savedRuns.get(id);
  if (!kept) throw new Error('That run has been deleted.');
  await openSaved(await readCheckpoint(kept), kept);
}

export async function openFile(bytes: Uint8Array): Promise<void> {
  await openSaved(parseCheckpoint(bytes));
}

/** Going back makes a branch, and the run that was left stays in the list. */
export async function branchFrom(version: KeptRun): Promise<void> {
  const { name } = (savedRuns.get(version.key) ?? version).data;
  await openSaved({ ...(await readCheckpoint(version)), name });
}

export async function startNew(plan: Plan): Promise<void> {
  await replace(() => Run.start(plan));
  autoplay();
}

export async function startLesson(lesson: Lesson): Promise<void> {
  const code = lesson.source ? await loadCode(lesson.source) : undefined;
  const config = parseConfig(lesson.island, standInsFor(code));
  const scenario = parseScenario(lesson.scenario, { config, ...standInsFor(code) });
  await startNew({ config, scenario, lesson, code });
  // A lesson takes hundreds of ticks, and its point is the chart.
  setView({ speed: 'max', span: 'all' });
  if (playing.peek()) reveal('.plots');
}

/** A damaged run stays until the user discards it. */
async function reopen(wanted: string): Promise<Run | undefined> {
  const saved = savedRuns.get(wanted) ?? savedRuns.newest;
  try {
    return saved && (await Run.restore(await readCheckpoint(saved), saved));
  } catch (error) {
    if (!saved || (error instanceof IslandError && error.code === 'worker-failed')) throw error;
    if (error instanceof UnapprovedCode) {
      const text = `“${saved.data.name}” has species whose code came from elsewhere, so it was not opened.`;
      notify({ topic: 'code', text, actions: { 'Read the code': () => openKept(saved.key) } });
    } else reportUnreadable(saved, error);
    return undefined;
  }
}

/** Brings back this tab's run as the page loads, or makes a first one. */
export function begin(): void {
  const left = bookmark.peek();
  inTurn(async () => {
    const found = await reopen(left.run);
    const run = found ?? (await Run.start({ config: { preset: 'wild' } }));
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
