// A sweep's row, checked as it comes back from a file.
import * as v from 'valibot';
import { IslandError, printable, quote, within } from '../error.js';
import { ROW_VERSION, type SweepResult } from '../experiments/unit.js';
import { messageOf, type Message } from '../format-message.js';
import { LIMITS } from '../limits.js';

/**
 * Finds the records of one format in a text that comes in pieces. It hands on each whole one with its
 * line, and returns the length that they take up. `text` begins where the last call left off.
 */
export type RecordReader = (
  text: string,
  firstLine: number,
  use: (record: unknown, line: number) => void,
) => number;

export const countLines = (text: string): number => text.split('\n').length - 1;

/** The error for a line of a file of rows. */
export function badRow(line: number, problem: Message): IslandError {
  const error = new IslandError('invalid-argument', problem, { line });
  return within(error, messageOf('at-line', { line }));
}

/** Far from where a sum of squares would overflow. */
const MAX_FIGURE = 1e100;

export function rowSchema(): v.GenericSchema {
  const number = v.pipe(v.number(), v.minValue(-MAX_FIGURE), v.maxValue(MAX_FIGURE));
  const amount = v.pipe(number, v.minValue(0));
  const count = v.pipe(amount, v.integer());
  const run = v.pipe(count, v.minValue(1), v.maxValue(LIMITS.sweepRuns));
  const value = v.nullable(number);
  const hash = v.pipe(v.string(), v.regex(/^s[\da-f]{16}$/));
  const byName = (schema: v.GenericSchema): v.GenericSchema => v.record(v.string(), schema);
  const settings = byName(v.nullable(v.union([v.string(), v.number(), v.boolean()])));
  return v.object({
    run,
    settings,
    seed: v.string(),
    tick: count,
    reason: v.picklist(['ticks', 'all-dead', 'species-gone', 'until', 'aborted', 'scheduler']),
    speciesAlive: count,
    minAnimals: count,
    plantsKg: amount,
    population: byName(count),
    digest: v.string(),
    species: byName(
      v.object({ mean: amount, min: count, max: count, extinctAt: v.nullable(count) }),
    ),
    measures: v.optional(
      byName(byName(v.object({ mean: value, min: value, max: value, final: value }))),
    ),
    series: v.optional(byName(v.array(value))),
    version: v.optional(v.literal(ROW_VERSION)),
    sweep: v.optional(v.object({ id: hash, runs: run })),
    shared: v.optional(settings),
    setup: hash,
  });
}

/** Checks a row against `rowSchema`, and names the line and the field if it is none. */
export function checkRow(schema: v.GenericSchema, data: unknown, line: number): SweepResult {
  const { version } = data as { version?: unknown };
  if (typeof version === 'number' && version > ROW_VERSION)
    throw badRow(line, messageOf('newer-rows', { version }));
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const path = printable(v.getDotPath(issue) ?? 'A row').slice(0, 100);
    const value = issue.input === undefined ? null : quote(issue.input);
    throw badRow(line, messageOf('bad-row-field', { path, value }));
  }
  const row = result.output as SweepResult;
  const lone = Object.keys({ ...row.population, ...row.species }).find(
    (name) => !(name in row.population && name in row.species),
  );
  if (lone === undefined) return row;
  const path = `${lone in row.species ? 'population' : 'species'}.${printable(lone)}`;
  throw badRow(line, messageOf('bad-row-field', { path, value: null }));
}
