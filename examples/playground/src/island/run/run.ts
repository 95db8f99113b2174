import { createIsland, createWorkerExecutor, restoreIsland, RunHistory } from '@kit/island-sim';
import type { Accounts, Island, IslandOptions } from '@kit/island-sim';
import { notify } from '../../shell/notices.js';
import { count } from '../../shell/words.js';
import { drawId } from '../../store/records.js';
import { kindsInRun, measuresOf, total } from '../kinds.js';
import { lessonIn } from '../lessons.js';
import { presetOf, presetTitle } from '../presets.js';
import { namesIn, standInsFor, type Code } from '../species/code.js';
import { titleOf } from '../species/editing.js';
import { loadCode, startWorker } from '../species/runner.js';
import { formatCheckpoint, type Checkpoint } from './checkpoint.js';
import { checkCells } from './limits.js';
import type { Plan } from './plan.js';
import { freeName, savedRuns, type KeptRun } from './saved-runs.js';
import type { World } from './state.js';
import { StopRules } from './stop-rules.js';

/** One core is left for the page, where there are cores to spare. */
export const WORKERS = Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1));

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

function optionsFor(code?: Code): Pick<IslandOptions, 'species' | 'executor'> {
  const executor = code
    ? { size: WORKERS, open: () => startWorker(code.source) }
    : createWorkerExecutor({ size: WORKERS, createWorker });
  return { ...standInsFor(code), executor };
}

// A checkpoint is due after so much work. It bounds a reload's replay, and spares the disk.
const CHECKPOINT_UPDATES = 10_000_000;
export const CHECKPOINT_TICKS = 1000;

/** A living island, with its history and its place among the saved runs. */
export class Run {
  world!: World;
  readonly stopRules: StopRules;
  /** The id of the record that this tab last read or wrote. */
  version: string | undefined;
  private accounted: readonly string[] = [];
  /** The work since the last checkpoint. */
  private unsaved = { ticks: 0, updates: 0 };

  private constructor(
    readonly island: Island,
    private readonly past: Pick<World, 'history' | 'lesson' | 'code'>,
    wanted = '',
  ) {
    const { lesson, code } = past;
    const usual = code ? titleOf(code.source) : presetTitle(presetOf(island.config) ?? 'custom');
    this.stopRules = new StopRules(island);
    this.describe(freeName(wanted.trim() || (lesson?.title ?? usual)), drawId());
  }

  static async start({ config, scenario, lesson, code, name }: Plan): Promise<Run> {
    const island = await createIsland({ config, scenario, ...optionsFor(code) });
    return new Run(island, { history: new RunHistory(island.stats), lesson, code }, name);
  }

  /** Goes on from a checkpoint: as the run that `kept` is the record of, or else as a new one. */
  static async restore(saved: Checkpoint, kept?: KeptRun): Promise<Run> {
    const code = saved.source === undefined ? undefined : await loadCode(saved.source);
    const island = await restoreIsland(saved.snapshot, optionsFor(code));
    try {
      checkCells(island.config);
      const history = new RunHistory(island.stats, saved.history);
      const run = new Run(island, { history, lesson: lessonIn(saved.lesson), code }, saved.name);
      if (kept) run.describe(kept.data.name, kept.key);
      run.version = kept?.id;
      return run;
    } catch (error) {
      await island.close();
      throw error;
    }
  }

  get isSaved(): boolean {
    return this.unsaved.ticks === 0;
  }

  get isCheckpointDue(): boolean {
    return this.unsaved.ticks >= CHECKPOINT_TICKS || this.unsaved.updates >= CHECKPOINT_UPDATES;
  }

  async step(): Promise<void> {
    const stats = await this.island.step();
    this.world.history.add(stats);
    this.unsaved.ticks++;
    this.unsaved.updates += total(stats.population);
  }

  /** Brings `world` up to date, after an intervention or with another name. */
  describe(name = this.world.name, run = this.world.run): void {
    const { config, seed, scenario } = this.island;
    const kinds = kindsInRun(config, scenario);
    const measures = measuresOf(kinds, this.island.stats);
    this.world = { ...this.past, run, name, config, seed, scenario, kinds, measures };
  }

  /** Accounts slow a run, so they are kept only for the player's species and those asked about. */
  async why(name?: string): Promise<Accounts | undefined> {
    const isSpecies = (other = ''): boolean => Object.hasOwn(this.island.config.species, other);
    const wanted = [...namesIn(this.world.code), name ?? ''].filter(isSpecies);
    if (wanted.some((species) => !this.accounted.includes(species))) {
      this.accounted = [...new Set(wanted)];
      await this.island.keepAccounts(this.accounted);
    }
    return name && isSpecies(name) ? this.island.why(name) : undefined;
  }

  checkpoint(): Promise<Uint8Array<ArrayBuffer>> {
    const { history, name, lesson, code } = this.world;
    const about = { name, lesson: lesson?.folder, source: code?.source };
    return formatCheckpoint(this.island, history, about);
  }

  /**
   * With `add`, the last checkpoint stays as an earlier version. If another tab has gone on with
   * this run meanwhile, it goes on here as a branch.
   */
  async save(how: 'extend' | 'add' = 'extend'): Promise<void> {
    const bytes = await this.checkpoint();
    const other = savedRuns.get(this.world.run);
    if (other && other.id !== this.version) {
      this.describe(freeName(this.world.name), drawId());
      notify({
        topic: 'island',
        text: `Another tab has gone on with “${other.data.name}”, so this tab's run is kept as “${this.world.name}”.`,
      });
    }
    const { run, name, config, seed, scenario } = this.world;
    const { tick } = this.island.stats;
    const acts = count(scenario.filter((entry) => entry.tick <= tick).length, 'intervention');
    const about = `${config.width} × ${config.height} cells · seed ${seed} · ${acts}`;
    savedRuns[how](run, { name, about, tick }, bytes);
    this.version = savedRuns.get(run)?.id;
    this.unsaved = { ticks: 0, updates: 0 };
  }
}
