import { unlessAborted } from '../abort.js';
import { checkMethod, checkOptions, checkWhole, isRecord } from '../arguments.js';
import { IslandError, quote, reasonOf, refusal, within } from '../error.js';
import { messageOf } from '../format-message.js';
import { IdleSettings } from './idle.js';
import type { SweepOptions } from './options.js';
import { planSweep, type Plan } from './plan.js';
import { runSweepUnit, type SweepResult, type SweepRow, type SweepUnit } from './unit.js';

const OPTIONS = [
  'config',
  'vary',
  'scenario',
  'scenarios',
  'seeds',
  'series',
  'species',
  'shard',
  'finished',
  'pool',
  'signal',
  'onProgress',
  'onWarning',
];

/** Runs handed out ahead for each worker, so that one slow run does not idle the others. */
const QUEUED_PER_WORKER = 4;

/** Does one run. Whatever a pool throws or returns, this gives that run's row or names the run. */
async function rowOf(unit: SweepUnit, options: SweepOptions): Promise<SweepRow> {
  const { pool, species, signal } = options;
  try {
    const row: unknown = await (pool ? pool.run(unit) : runSweepUnit(unit, { species, signal }));
    if (isRecord(row) && row.run === unit.run) return row as unknown as SweepRow;
    throw new Error(`The pool gave ${quote(row)} in place of this run's row from runSweepUnit.`);
  } catch (cause) {
    const error =
      cause instanceof IslandError
        ? cause
        : new IslandError('worker-failed', reasonOf(cause), {}, { cause });
    throw within(error, messageOf('at-run', { run: unit.run, seed: quote(unit.seed) }));
  }
}

/** Does a run of an earlier release again, and refuses to add to it unless it ends as it did. */
async function checkWitness({ witness }: Plan, options: SweepOptions): Promise<void> {
  const again = witness && (await unlessAborted(rowOf(witness.unit, options), options.signal));
  if (!again || options.signal?.aborted) return;
  if (again.digest === witness.row.digest && !again.series && !again.measures) return;
  throw refusal('invalid-argument', 'old-rows', { run: again.run });
}

async function* inOrder(
  plan: Plan,
  idle: IdleSettings,
  options: SweepOptions,
): AsyncGenerator<SweepResult, void, void> {
  const { units, skipped, complete } = plan;
  const { pool, signal, shard, finished = [], onProgress, onWarning } = options;
  for (const warning of idle.beforeRuns()) await onWarning?.(warning);
  if (units.length > 0) await checkWitness(plan, options);
  const ahead = pool ? pool.size * QUEUED_PER_WORKER : 1;
  const started: Promise<SweepResult>[] = [];
  for (let next = 0; next < units.length && !signal?.aborted; next++) {
    for (const unit of units.slice(next + started.length, next + ahead)) {
      const row = rowOf(unit, options).then(complete);
      // A failure is reported when its turn comes.
      row.catch(() => undefined);
      started.push(row);
    }
    const row = await unlessAborted(started.shift(), signal);
    if (!row) return;
    if (onWarning) idle.seeRow(row);
    try {
      const progress = { done: skipped + next + 1, total: skipped + units.length };
      await unlessAborted(onProgress?.(progress), signal);
    } finally {
      // The run is finished, whatever became of the callback.
      yield row;
    }
  }
  const sawEveryRun = !signal?.aborted && (shard?.count ?? 1) === 1 && finished.length === 0;
  if (sawEveryRun) for (const warning of idle.afterRuns()) await onWarning?.(warning);
}

/**
 * Runs settings times seeds, and yields a row for each run in a fixed order, whatever the pool.
 * Every mix is checked before the first run starts. An abort ends it after the rows so far.
 */
export function sweep(options: SweepOptions): AsyncGenerator<SweepResult, void, void> {
  checkOptions(options, OPTIONS);
  const { pool } = options;
  if (pool !== undefined) {
    checkMethod('pool', pool, 'run');
    checkWhole('pool.size', pool.size, 1, Infinity);
  }
  const idle = new IdleSettings();
  return inOrder(planSweep(options, idle.seeMix.bind(idle)), idle, options);
}
