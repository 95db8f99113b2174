// Puts another run on the page. The one that it replaces stays on the shelf.
import { parseConfig, parseScenario } from '@kit/island-sim/config';
import * as v from 'valibot';
import { dismiss } from '../../shell/notices.js';
import { undoable } from '../../shell/undo.js';
import type { Lesson } from '../lessons.js';
import { PRESET_TITLES, presetOf } from '../presets.js';
import { resetView, setView } from '../view.js';
import { parseCheckpoint } from './checkpoint.js';
import { launchNew, launchSaved, type Launched, type Plan } from './launch.js';
import { applyStopRules, pause } from './playback.js';
import { drawId, Run } from './run.js';
import { inTurn, setRun, settle } from './session.js';
import { freeName, readRun, refreshCards } from './shelf.js';
import { remark } from './state.js';

/** Gives an island that is not on the shelf yet a name of its own. */
export async function newRun(launched: Launched, wanted = '', run = drawId()): Promise<Run> {
  const preset = presetOf(launched.island.config);
  const usual = launched.lesson?.title ?? (preset ? PRESET_TITLES[preset] : 'Custom');
  await refreshCards();
  return new Run(launched, { run, name: freeName(wanted.trim() || usual), savedAt: 0 });
}

export async function keptRun(id: string): Promise<Run> {
  const { card, bytes } = await readRun(id);
  return new Run(await launchSaved(parseCheckpoint(bytes)), card);
}

/** Leaves the page as it is if `launch` fails. Gives the id of the run that was replaced. */
export function replace(launch: (old: Run) => Promise<Run>, { save = true } = {}): Promise<string> {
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
    return old.world.run;
  });
}

const switchTo = (id: string): Promise<string> => replace(() => keptRun(id), { save: false });
const recordSwitch = undoable('island-switch', v.string(), switchTo);

export async function openKept(id: string): Promise<void> {
  recordSwitch('Open another run', await switchTo(id));
}

export async function startNew(plan: Plan, name?: string): Promise<void> {
  recordSwitch('Start an island', await replace(async () => newRun(await launchNew(plan), name)));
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
  recordSwitch(
    'Load a file',
    await replace(async () => newRun(await launchSaved(saved), saved.name)),
  );
}
