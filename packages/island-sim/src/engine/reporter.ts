import { FULL } from '../model/internal.js';
import type { PlainData } from '../model/plain-data.js';
import type { Codec } from './codec.js';
import type { Death, Herds } from './herds.js';
import type { World } from './world.js';

/** A copy of one animal's data. */
export interface AnimalReport {
  /** A number that no other animal has. */
  readonly id: number;
  /** The name of its species. */
  readonly species: string;
  /** Its cell's column. */
  readonly x: number;
  /** Its cell's row. */
  readonly y: number;
  /** The ticks that it has lived. */
  readonly age: number;
  /** How full its stomach is, from 0 to 1. */
  readonly fullness: number;
  /** Its own data, if its class keeps any. */
  readonly state?: PlainData;
  /** Only from `Island.follow`, once it has died. The rest is then as it was at that moment. */
  readonly death?: Death;
}

/** Reports on the animals of one partition, and keeps the last report of those that are followed. */
export class Reporter {
  /** The tick in which deaths now happen. */
  tick = 0;
  private readonly followed = new Map<number, AnimalReport | undefined>();

  constructor(
    private readonly world: World,
    private readonly herds: Herds,
    private readonly codec: Codec,
    private readonly firstCell: number,
  ) {}

  reportHerd(herd: number): AnimalReport[] {
    const { start, size } = this.herds;
    return Array.from({ length: size[herd] }, (_, i) => this.report(herd, start[herd] + i));
  }

  /** The animal with this id, if it lives here or has died here since the first call. */
  follow(id: number): AnimalReport | undefined {
    const { herds, followed } = this;
    if (!followed.has(id)) followed.set(id, undefined);
    herds.onDeath ??= (herd, row, cause, by) => {
      if (!followed.has(herds.animals[row].id)) return;
      const death = { tick: this.tick, cause, ...(by && { by }) };
      followed.set(herds.animals[row].id, { ...this.report(herd, row), death });
    };
    const row = herds.animals.findIndex((animal) => animal.id === id);
    if (row < 0) return followed.get(id);
    return this.report(
      herds.start.findLastIndex((start) => start <= row),
      row,
    );
  }

  private report(herd: number, row: number): AnimalReport {
    const { world, herds } = this;
    const species = world.species[herd % world.species.length];
    const cell = this.firstCell + Math.floor(herd / world.species.length);
    const { id, state } = herds.animals[row];
    const place = world.grid.placeOf(cell);
    const fullness = herds.stomach[row] / FULL;
    const report = { id, species: species.name, ...place, age: herds.age[row], fullness };
    if (state === undefined) return report;
    return {
      ...report,
      state: JSON.parse(this.codec.stateText(state, species, cell)) as PlainData,
    };
  }
}
