// A sweep's row, checked as it comes back from a file.
import * as v from 'valibot';
import { IslandError, printable, quote } from '../error.js';
import type { SweepResult } from '../experiments/unit.js';

/** The error for a file of rows. `where` is a line, or a place in a JSON list. */
export function badOutput(where: string, problem: string): IslandError {
  return new IslandError('invalid-argument', `${where}: ${problem}`);
}

function rowSchema(): v.GenericSchema {
  const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
  const count = v.pipe(amount, v.integer());
  const figures = v.object({ mean: amount, min: count, max: count, extinctAt: v.nullable(count) });
  return v.object({
    run: v.pipe(count, v.minValue(1)),
    settings: v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()]))),
    seed: v.string(),
    tick: count,
    reason: v.picklist(['ticks', 'all-dead', 'species-gone', 'until', 'aborted', 'scheduler']),
    speciesAlive: count,
    minAnimals: count,
    plantsKg: amount,
    population: v.record(v.string(), count),
    digest: v.string(),
    species: v.record(v.string(), figures),
    setup: v.pipe(v.string(), v.regex(/^s[\da-f]{16}$/)),
  });
}

/** Checks a row, and names the place and the field if it is none. */
export type RowCheck = (row: unknown, where: string) => SweepResult;

/** The check for the rows of one file, which must all have the same species. */
export function createRowCheck(): RowCheck {
  const schema = rowSchema();
  let firstNames: string | undefined;
  return (row, where) => {
    const result = v.safeParse(schema, row, { abortEarly: true });
    if (!result.success) {
      const [issue] = result.issues;
      const field = printable(v.getDotPath(issue) ?? 'A row').slice(0, 100);
      if (issue.input !== undefined)
        throw badOutput(where, `${field} cannot be ${quote(issue.input)}.`);
      const advice =
        field === 'species'
          ? 'Version 1.0 did not write it; run the sweep again.'
          : 'It must be a row of a sweep.';
      throw badOutput(where, `${field} is missing. ${advice}`);
    }
    const checked = result.output as SweepResult;
    const names = [checked.population, checked.species].map((part) =>
      Object.keys(part).sort().join(),
    );
    firstNames ??= names[0];
    if (names.every((list) => list === firstNames)) return checked;
    throw badOutput(
      where,
      'The figures of a species are missing, or other rows have other species.',
    );
  };
}
