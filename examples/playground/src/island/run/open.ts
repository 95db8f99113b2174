// Puts another run on the page. The one that it replaces stays in the list of runs.
import { IslandError } from '@kit/island-sim';
import { parseConfig, parseScenario } from '@kit/island-sim/config';
import { closeDialog } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { dismiss } from '../../shell/notices.js';
import { drawId, type StoredRecord } from '../../store/records.js';
import type { Lesson } from '../lessons.js';
import { presetOf, presetTitle } from '../presets.js';
import { standInsFor } from '../species/code.js';
import { edit, modules, titleOf } from '../species/editing.js';
import { loadCode, UnapprovedCode } from '../species/runner.js';
import { resetView, setView } from '../view.js';
import { parseCheckpoint, type Checkpoint } from './checkpoint.js';
import { launchNew, launchSaved, type Launched } from './launch.js';
import type { Plan } from './plan.js';
import { applyStopRules, autoplay, pause } from './playback.js';
import { Run } from './run.js';
import { inTurn, setRun, settle } from './session.js';
import { freeName, readCheckpoint, savedRuns } from './saved-runs.js';
import { playing, remark } from './state.js';

/** Gives an island that is not saved yet a name of its own. */
export function newRun(launched: Launched, wanted = ''): Run {
  const { island, lesson, code } = launched;
  const usual = code ? titleOf(code.source) : presetTitle(presetOf(island.config) ?? 'custom');
  const name = freeName(wanted.trim() || (lesson?.title ?? usual));
  return new Run(launched, { run: drawId(), name });
}

function recordOf(id: string): NonNullable<typeof savedRuns.newest> {
  const record = savedRuns.get(id);
  if (!record) throw new Error('That run has been deleted.');
  return record;
}

export async function keptRun(id: string): Promise<Run> {
  const record = recordOf(id);
  const launched = await launchSaved(await readCheckpoint(record));
  return new Run(launched, { run: id, name: record.data.name, version: record.id });
}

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
async function openSaved(saved: Checkpoint, id?: string): Promise<void> {
  try {
    await replace(async () => (id ? keptRun(id) : newRun(await launchSaved(saved), saved.name)));
  } catch (error) {
    const isMissing = error instanceof IslandError && error.code === 'missing-species';
    if (!(error instanceof UnapprovedCode) && !isMissing) throw error;
    closeDialog();
    edit(saved.source ?? modules.newest?.data ?? '', {
      problem: isMissing ? { message: `${error.message} Put that code here.` } : undefined,
      resume: (source) =>
        replace(async () =>
          id && source === saved.source
            ? keptRun(id)
            : newRun(await launchSaved({ ...saved, source }), saved.name),
        ),
    });
  }
}

export async function openKept(id: string): Promise<void> {
  await openSaved(await readCheckpoint(recordOf(id)), id);
}

export async function openFile(bytes: Uint8Array): Promise<void> {
  await openSaved(parseCheckpoint(bytes));
}

/** Going back makes a branch, and the run that was left stays in the list. */
export async function branchFrom(version: StoredRecord): Promise<void> {
  await openSaved({
    ...(await readCheckpoint(version)),
    name: savedRuns.get(version.key)?.data.name,
  });
}

export async function startNew(plan: Plan): Promise<void> {
  await replace(async () => newRun(await launchNew(plan), plan.name));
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
