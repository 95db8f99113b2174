import { notify } from '../../shell/notices.js';
import { total } from '../kinds.js';
import type { Card } from './card.js';
import { formatCheckpoint } from './checkpoint.js';
import { worldOf, type Launched } from './launch.js';
import { freeName, writeRun } from './shelf.js';
import type { World } from './state.js';
import { StopRules } from './stop-rules.js';

// A checkpoint is due after so much work. It bounds a reload's replay, and spares the disk.
const CHECKPOINT_UPDATES = 10_000_000;
export const CHECKPOINT_TICKS = 1000;

export const drawId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** A living island, with its history and its place on the shelf. */
export class Run {
  world: World;
  readonly island: Launched['island'];
  readonly stopRules: StopRules;
  savedAt: number;
  /** The work since the last checkpoint. */
  private unsaved = { ticks: 0, updates: 0 };

  constructor(
    private readonly launched: Launched,
    { run, name, savedAt }: Pick<Card, 'run' | 'name' | 'savedAt'>,
  ) {
    this.island = launched.island;
    this.stopRules = new StopRules(launched.island);
    this.world = worldOf(launched, run, name);
    this.savedAt = savedAt;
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

  /** Never writes over another tab's work: this run then goes on as a copy. False if it is not stored. */
  async save(): Promise<boolean> {
    const { run, name, config, seed } = this.world;
    const about = `${config.width} × ${config.height} cells · seed ${seed}`;
    const card = { run, name, about, tick: this.island.stats.tick, savedAt: Date.now() };
    const outcome = await writeRun(card, await this.checkpoint(), this.savedAt);
    if (outcome === 'overtaken') {
      this.describe(freeName(name), drawId());
      notify({
        topic: 'island',
        text: `Another tab has gone on with “${name}”, so this tab's run is kept as “${this.world.name}”.`,
      });
      return this.save();
    }
    if (outcome === 'saved') this.savedAt = card.savedAt;
    this.unsaved = { ticks: 0, updates: 0 };
    return outcome === 'saved';
  }
}
