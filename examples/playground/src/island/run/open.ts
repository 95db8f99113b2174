// Puts another run on the page. The one that it replaces stays in the list of runs.
import { parseConfig, parseScenario } from '@kit/island-sim/config';
import * as v from 'valibot';
import { dismiss } from '../../shell/notices.js';
import { drawId } from '../../store/records.js';
import type { Lesson } from '../lessons.js';
import { PRESET_TITLES, presetOf } from '../presets.js';
import { resetView, setView } from '../view.js';
import { parseCheckpoint } from './checkpoint.js';
import { launchNew, launchSaved, type Launched, type Plan } from './launch.js';
import { applyStopRules, pause } from './playback.js';
import { Run } from './run.js';
import { inTurn, setRun, settle } from './session.js';
import { freeName, readCheckpoint, savedRuns } from './saved-runs.js';
import { remark } from './state.js';

/** Gives an island that is not saved yet a name of its own. */
export function newRun(launched: Launched, wanted = ''): Run {
  const preset = presetOf(launched.island.config);
  const usual = launched.lesson?.title ?? (preset ? PRESET_TITLES[preset] : 'Custom');
  return new Run(launched, { run: drawId(), name: freeName(wanted.trim() || usual) });
}

export async function keptRun(id: string): Promise<Run> {
  const saved = savedRuns.get(id);
  if (!saved) throw new Error('That run has been deleted.');
  const launched = await launchSaved(await readCheckpoint(saved));
  return new Run(launched, { run: id, name: saved.data.name, version: saved.id });
}

/** Leaves the page as it is if `launch` fails. */
export function replace(launch: (old: Run) => Promise<Run>, { save = true } = {}): Promise<void> {
  pause();
  return inTurn(async (old) => {
    // An island that has failed cannot be saved; its last checkpoint stays.
    if (!old.isSaved) await old.save().catch(() => false);
    const next = await launch(old);
    await old.island.close();
    setRun(next);
    for (const topic of ['island', 'file']) dismiss(topic);
    remark.value = '';
    await applyStopRules(next);
    if (next.world.run !== old.world.run) resetView(next.world.config);
    await settle({ save });
  });
}

export async function openKept(id: string): Promise<void> {
  await replace(() => keptRun(id), { save: false });
}

export async function startNew(plan: Plan, name?: string): Promise<void> {
  await replace(async () => newRun(await launchNew(plan), name));
}

export async function startLesson(lesson: Lesson): Promise<void> {
  const { species, plot } = lesson;
  const config = parseConfig(lesson.island, { species });
  await startNew({ config, scenario: parseScenario(lesson.scenario, { config, species }), lesson });
  // A lesson takes hundreds of ticks. The least scale shows the whole island.
  setView({ speed: 'max', lines: plot, span: 'all', camera: { x: 0, y: 0, scale: 0 } });
}

export async function openFile(bytes: Uint8Array): Promise<void> {
  const saved = parseCheckpoint(bytes);
  await replace(async () => newRun(await launchSaved(saved), saved.name));
}
