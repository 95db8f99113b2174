import type { Accounts } from '@kit/island-sim';
import { notify } from '../../shell/notices.js';
import { count } from '../../shell/numbers.js';
import { drawId } from '../../store/records.js';
import { kindsInRun, measuresOf, total } from '../kinds.js';
import { namesIn } from '../species/code.js';
import { formatCheckpoint } from './checkpoint.js';
import type { Launched } from './launch.js';
import { freeName, savedRuns } from './saved-runs.js';
import type { World } from './state.js';
import { StopRules } from './stop-rules.js';

// A checkpoint is due after so much work. It bounds a reload's replay, and spares the disk.
const CHECKPOINT_UPDATES = 10_000_000;
export const CHECKPOINT_TICKS = 1000;

/** A living island, with its history and its place among the saved runs. */
export class Run {
  world!: World;
  readonly island: Launched['island'];
  readonly stopRules: StopRules;
  /** The id of the record that this tab last read or wrote. */
  version: string | undefined;
  private accounted: readonly string[] = [];
  /** The work since the last checkpoint. */
  private unsaved = { ticks: 0, updates: 0 };

  constructor(
    private readonly launched: Launched,
    { run, name, version }: { run: string; name: string; version?: string },
  ) {
    this.island = launched.island;
    this.stopRules = new StopRules(launched.island);
    this.describe(name, run);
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
    const { history, lesson, code } = this.launched;
    const { config, seed, scenario } = this.island;
    const kinds = kindsInRun(config, scenario);
    const measures = measuresOf(kinds, this.island.stats);
    this.world = { run, name, lesson, code, config, seed, scenario, kinds, measures, history };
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
    return formatCheckpoint(this.island, history, {
      name,
      lesson: lesson?.folder,
      source: code?.source,
    });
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
