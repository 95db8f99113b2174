import { notify } from '../../shell/notices.js';
import { drawId } from '../../store/records.js';
import { total } from '../kinds.js';
import { formatCheckpoint } from './checkpoint.js';
import { worldOf, type Launched } from './launch.js';
import { freeName, savedRuns } from './saved-runs.js';
import type { World } from './state.js';
import { StopRules } from './stop-rules.js';

// A checkpoint is due after so much work. It bounds a reload's replay, and spares the disk.
const CHECKPOINT_UPDATES = 10_000_000;
export const CHECKPOINT_TICKS = 1000;

/** A living island, with its history and its place among the saved runs. */
export class Run {
  world: World;
  readonly island: Launched['island'];
  readonly stopRules: StopRules;
  /** The id of the record that this tab last read or wrote. */
  version: string | undefined;
  /** The work since the last checkpoint. */
  private unsaved = { ticks: 0, updates: 0 };

  constructor(
    private readonly launched: Launched,
    { run, name, version }: { run: string; name: string; version?: string },
  ) {
    this.island = launched.island;
    this.stopRules = new StopRules(launched.island);
    this.world = worldOf(launched, run, name);
    this.version = version;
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
    this.world = worldOf(this.launched, run, name);
  }

  checkpoint(): Promise<Uint8Array<ArrayBuffer>> {
    const { history, name, lesson } = this.world;
    return formatCheckpoint(this.island, history, { name, lesson: lesson?.folder });
  }

  /** If another tab has gone on with this run meanwhile, it goes on here as a branch. */
  async save(): Promise<void> {
    const bytes = await this.checkpoint();
    const other = savedRuns.get(this.world.run);
    if (other && other.id !== this.version) {
      this.describe(freeName(this.world.name), drawId());
      notify({
        topic: 'island',
        text: `Another tab has gone on with “${other.data.name}”, so this tab's run is kept as “${this.world.name}”.`,
      });
    }
    const { run, name, config, seed } = this.world;
    const about = `${config.width} × ${config.height} cells · seed ${seed}`;
    savedRuns.extend(run, { name, about, tick: this.island.stats.tick }, bytes);
    this.version = savedRuns.get(run)?.id;
    this.unsaved = { ticks: 0, updates: 0 };
  }
}
