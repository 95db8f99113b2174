import { badArgument, checkList, checkOptions, isRecord } from '../arguments.js';
import { IslandError } from '../error.js';
import { messageOf, type Message } from '../format-message.js';
import { differences } from './identity.js';
import { MixTotals, type SweepSummary } from './mix-totals.js';
import type { SweepResult } from './unit.js';

/** Options of `summarizeSweep`. */
export interface SummaryOptions {
  /** Told which runs are missing, for each sweep that is not whole. */
  readonly onWarning?: (warning: Message) => unknown;
}

const MAX_LISTED_GAPS = 10;

const variedIn = (row: SweepResult): string[] => Object.keys(row.settings).sort();

/** What all the rows of a summary must agree on. */
function commonOf(row: SweepResult): NonNullable<SweepResult['shared']> {
  const { version = 1, settings, species, measures = {}, series = {}, reason, tick } = row;
  const measured = Object.entries(measures).map(([owner, byName]) => [
    owner,
    Object.keys(byName).sort(),
  ]);
  return {
    ...row.shared,
    'row version': version,
    'varied settings': variedIn(row).join(' '),
    species: Object.keys(species).sort().join(' '),
    measures: measured.sort().join(' '),
    series: Object.keys(series).sort().join(' '),
    // Version 1 does not say what its runs share, but it shows where they were to stop.
    ...(version === 1 &&
      reason === 'ticks' &&
      !('stop.ticks' in settings) && { 'stop.ticks': tick }),
  };
}

function refuse(message: Message): never {
  throw new IslandError('invalid-argument', message);
}

/** The runs up to `total` that are not in `seen`, as ranges such as `8-15`. */
function gapsIn(seen: ReadonlySet<number>, total: number): string[] {
  const runs = [0, ...Int32Array.from(seen).sort(), total + 1];
  return runs.slice(1).flatMap((next, i) => {
    const [from, to] = [runs[i] + 1, next - 1];
    if (from > to) return [];
    return from === to ? `${from}` : `${from}-${to}`;
  });
}

/** The totals of the rows so far. Of a row it keeps only the run's number, seed and digest. */
class Summarizer {
  private readonly mixes = new Map<string, MixTotals>();
  private readonly sweeps = new Map<string | undefined, { seen: Set<number>; total: number }>();
  private common?: ReturnType<typeof commonOf>;

  add(row: SweepResult): void {
    if (!isRecord(row) || ![row.settings, row.species, row.population].every(isRecord)) {
      throw badArgument('A row', "a sweep's row", row);
    }
    if (row.reason === 'aborted') return;
    this.checkCommon(row);
    const key = JSON.stringify(variedIn(row).map((path) => String(row.settings[path])));
    const mix = this.mixes.get(key) ?? new MixTotals(row);
    const twin = mix.digestsBySeed.get(row.seed);
    if (row.setup !== mix.first.setup) refuse(messageOf('unlike-setup', { run: row.run }));
    if (twin === undefined) mix.add(row);
    else if (twin !== row.digest) refuse(messageOf('unlike-ending', { run: row.run }));
    this.mixes.set(key, mix);

    const { id, runs = row.run } = row.sweep ?? {};
    const { seen = new Set<number>(), total = 0 } = this.sweeps.get(id) ?? {};
    this.sweeps.set(id, { seen: seen.add(row.run), total: Math.max(total, runs, row.run) });
  }

  end({ onWarning }: SummaryOptions): SweepSummary[] {
    const mixes = [...this.mixes.values()].sort((a, b) => a.firstRun - b.firstRun);
    // Rows of version 1 cannot show that two sweeps, each with its own first run, are alike.
    const clash = mixes.slice(1).find(({ firstRun }, i) => firstRun === mixes[i].firstRun);
    if (clash && !clash.first.shared) refuse(messageOf('unlike-old-runs', { run: clash.firstRun }));
    for (const { seen, total } of this.sweeps.values()) {
      const gaps = gapsIn(seen, total);
      if (gaps.length > MAX_LISTED_GAPS) gaps.splice(MAX_LISTED_GAPS, Infinity, '…');
      const count = total - seen.size;
      if (count > 0) onWarning?.(messageOf('missing-runs', { count, total, gaps }));
    }
    return mixes.map((mix) => mix.summary);
  }

  private checkCommon(row: SweepResult): void {
    const own = commonOf(row);
    const known = this.common ?? own;
    // Of version 1, only a run that reached its last tick knows `stop.ticks`.
    const assumed = row.shared ? {} : { ...own, ...known };
    this.common = { ...assumed, ...known };
    const found = differences(this.common, { ...assumed, ...own });
    if (found.length > 0) refuse(messageOf('unlike-runs', { run: row.run, differences: found }));
  }
}

/**
 * Groups rows by their settings, in the sweep's order. They may come from any shards in any order: a
 * run that is there twice counts once, and an aborted one not at all. Runs that differ in more than
 * was varied are refused.
 */
export function summarizeSweep(
  rows: readonly SweepResult[],
  options?: SummaryOptions,
): SweepSummary[];
/** The same for a stream of rows, none of which is kept. */
export function summarizeSweep(
  rows: AsyncIterable<SweepResult>,
  options?: SummaryOptions,
): Promise<SweepSummary[]>;
export function summarizeSweep(
  rows: readonly SweepResult[] | AsyncIterable<SweepResult>,
  options: SummaryOptions = {},
): SweepSummary[] | Promise<SweepSummary[]> {
  checkOptions(options, ['onWarning']);
  const summarizer = new Summarizer();
  if (Symbol.asyncIterator in Object(rows)) {
    return (async () => {
      for await (const row of rows) summarizer.add(row);
      return summarizer.end(options);
    })();
  }
  checkList('rows', rows, "a sweep's rows");
  for (const row of rows as SweepResult[]) summarizer.add(row);
  return summarizer.end(options);
}
