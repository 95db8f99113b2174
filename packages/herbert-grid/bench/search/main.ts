import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { judge } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';
import {
  search,
  type SearchOptions,
  type SearchUnitResult,
  type Solution,
} from '@kit/herbert-grid/search';
import { Tinypool } from 'tinypool';
import { packCases, readRecords, type Case } from './cases.js';

const USAGE = `Usage: bench:search [RECORDS.json] [options]

Times the challenge level, then searches each level of the records file under classic rules or,
with no file, each built-in level under strict rules. Build the packages first.

  --seconds N        for each level (default: 60 with a file, else 2)
  --workers N        threads (default: 2, or 1 on one core)
  --levels A,B       only these, by file name without its ending; 3 will do for 0003
  --stop-at-record   end a level's search once it matches the record
  --seed TEXT        default: bench`;

const CHALLENGE = { bytes: 11, seconds: 2, seeds: 5 };

interface Settings {
  readonly cases: readonly Case[];
  readonly file: string | undefined;
  readonly seconds: number;
  readonly workers: number;
  readonly seed: string;
  readonly stops: boolean | undefined;
}

interface Measurement {
  readonly best: Solution | undefined;
  /** The seconds to the first solution, and to the best. */
  readonly first: number;
  readonly last: number;
}

function readSettings(): Settings {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: 'string' },
      workers: { type: 'string' },
      levels: { type: 'string' },
      seed: { type: 'string', default: 'bench' },
      'stop-at-record': { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit();
  }
  const file = positionals.at(0);
  const seconds = Number(values.seconds ?? (file ? 60 : 2));
  const workers = Number(values.workers ?? Math.min(2, availableParallelism()));
  if (!(seconds > 0)) throw new Error('--seconds must be a number above 0.');
  if (!Number.isInteger(workers) || workers < 1) throw new Error('--workers must be 1 or more.');
  const all = file ? readRecords(resolve(process.env.INIT_CWD ?? '', file)) : packCases();
  const cases = values.levels?.split(',').map((wanted) => {
    const found = all.find(({ name }) => name === wanted || Number(name) === Number(wanted));
    if (!found) throw new Error(`There is no level ${wanted}.`);
    return found;
  });
  const { seed, 'stop-at-record': stops } = values;
  return { cases: cases ?? all, file, seconds, workers, seed, stops };
}

/** Each search starts its own threads, and is timed from before that, as a user would time it. */
async function measure(
  { level, rules }: Case,
  workers: number,
  options: SearchOptions,
): Promise<Measurement> {
  const started = performance.now();
  const threads = new Tinypool({
    filename: import.meta.resolve('@kit/herbert-grid/search'),
    name: 'runSearchUnit',
    minThreads: workers,
    maxThreads: workers,
    execArgv: [],
  });
  const times: number[] = [];
  const result = await search(level, {
    ...options,
    rules,
    pool: { size: workers, run: (unit) => threads.run(unit) as Promise<SearchUnitResult> },
    onSolution: () => times.push((performance.now() - started) / 1000),
  }).finally(() => threads.destroy());
  const won = result.source !== null && judge(level, result.source, { rules }).solved;
  return { best: won ? result : undefined, first: times[0], last: times[times.length - 1] };
}

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(...names: string[]): void {
  printRow(...names);
  printRow(...names.map(() => '---'));
}

async function timeChallenge(workers: number, seed: string): Promise<string> {
  const level = getLevel('challenge');
  const challenge: Case = { name: level.id, level, rules: 'strict', record: CHALLENGE.bytes };
  const times: number[] = [];
  for (let run = 0; run < CHALLENGE.seeds; run++) {
    const options = { seed: `${seed}${run}`, target: CHALLENGE.bytes, maxSeconds: 30 };
    const { best, last } = await measure(challenge, workers, options);
    times.push(best && best.bytes <= CHALLENGE.bytes ? last : Infinity);
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  return `${median.toFixed(2)} s (median of ${times.length} seeds; slowest ${slowest.toFixed(2)} s)`;
}

async function main({ cases, file, seconds, workers, seed, stops }: Settings): Promise<void> {
  const challengeTime = await timeChallenge(workers, seed);
  const totals = { solved: 0, within: 0, matched: 0, beaten: 0, bytes: 0, records: 0, first: 0 };
  console.log(`${seconds} s a level on ${workers} threads, seed ${seed}\n`);
  printHead('Level', 'Limit', 'Record', 'Found', 'Verdict', 'Time to best', 'Shape', 'Program');
  for (const each of cases) {
    const { name, level, record } = each;
    const options = { seed, maxSeconds: seconds, target: stops ? record : 0 };
    const { best, first, last } = await measure(each, workers, options);
    const facts = [name, level.byteLimit ?? '', record];
    if (!best) {
      printRow(...facts, '', 'unsolved', '', '', '');
      continue;
    }
    const { bytes, withinLimit, shape, source } = best;
    totals.solved++;
    totals.within += Number(withinLimit);
    totals.matched += Number(bytes <= record);
    totals.beaten += Number(bytes < record);
    totals.bytes += bytes;
    totals.records += record;
    totals.first = Math.max(totals.first, first);
    const short = withinLimit ? 'within limit' : 'over limit';
    const verdict = bytes < record ? 'below record' : bytes === record ? 'record' : short;
    const program = `\`${source.replaceAll('\n', ' ')}\``;
    printRow(...facts, bytes, verdict, `${last.toFixed(1)} s`, shape, program);
  }

  const share = (count: number): string => `${count} of ${cases.length}`;
  const target = (count: number): string => (file ? `${count} of the 34 HOJ levels` : '');
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log();
  printHead('Measure', 'Figure', 'Baseline', 'Target');
  printRow(
    `Challenge level, strict, ${CHALLENGE.bytes} bytes`,
    challengeTime,
    'HerbertSolver: 0.48 s, once told the shape',
    `${CHALLENGE.seconds} s`,
  );
  printRow('Slowest first solution', `${totals.first.toFixed(2)} s`, '', '1 s');
  printRow('Solved', share(totals.solved), '', 'all');
  printRow('Within the limit', share(totals.within), '', target(28));
  printRow(
    'At or below the record',
    `${share(totals.matched)} (${totals.beaten} below)`,
    '',
    target(22),
  );
  printRow('Bytes in all', totals.bytes, `the records: ${totals.records}`, '');
  printRow('Peak memory, all threads', `${megabytes} MB`, '', '1 GB');
}

try {
  await main(readSettings());
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 2;
}
