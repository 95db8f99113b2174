import type { SettingValue } from '../config/merge.js';
import type { OUTCOMES } from '../engine/ledger.js';
import type { Message } from '../format-message.js';
import type { Counts, TickStats } from './stats.js';

/** What happened to one species while its accounts were kept. */
export interface Accounts {
  /** The name of the species. */
  readonly species: string;
  /** The accounts cover the ticks after this one. */
  readonly fromTick: number;
  /** The last tick that they cover. */
  readonly toTick: number;
  /** The young born. */
  readonly births: number;
  /** The turns in which an animal had young. */
  readonly litters: number;
  /** The turns without young, by the first reason that held. */
  readonly breeding: Readonly<Record<Exclude<(typeof OUTCOMES)[number], 'bred'>, number>>;
  /** What it swallowed, by species and kind of plant. */
  readonly foodKg: Counts;
  /** The dead, by cause. */
  readonly deaths: Readonly<Record<keyof TickStats['deaths'], number>>;
  /** The eaten, by hunter. */
  readonly eatenBy: Counts;
  /** The likeliest cause of a decline comes first. */
  readonly advice: readonly Advice[];
}

/** A cause of a species' decline, with its remedy. */
export interface Advice extends Message {
  /** The setting to change, by its dotted path, as in a scenario's `set`. Empty if none would help. */
  readonly set: Readonly<Record<string, SettingValue>>;
}
