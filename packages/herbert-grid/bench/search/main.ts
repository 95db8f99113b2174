import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { judge } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';
import {
  search,
  type SearchOptions,
  type SearchPool,
  type SearchUnitResult,
  type Solution,
} from '@kit/herbert-grid/search';
import { Tinypool } from 'tinypool';
import { packCases, readRecords, type Case } from './cases.js';
import { generateCases } from './generate.js';
import { METHODS, MethodLog, ROWS } from './methods.js';

const USAGE = `Usage: bench:search [RECORDS.json] [options]

Searches each level of the records file under classic rules. With no file it times the challenge
level, then searches each built-in level under strict rules. Build the packages first.

  --generate N       N levels drawn from random programs, in place of those
  --seconds N        for each level (default: 20, or 2 for the built-in levels)
  --max-work N       a budget in work in place of time, which repeats on any machine
  --workers N        threads (default: 2, or 1 on one core)
  --levels A,B       only these, by file name without its ending; 3 will do for 0003
  --without A,B      leave out rows, by id, or methods: ${METHODS.join(', ')}
  --stop-at-record   end a level's search once it matches the record
  --seed TEXT        default: bench`;

const CHALLENGE = { bytes: 11, seeds: 5 };

interface Settings {
  readonly cases: readonly Case[];
  readonly isPack: boolean;
  readonly budget: Pick<SearchOptions, 'maxSeconds' | 'maxWork'>;
  readonly workers: number;
  readonly without: readonly string[];
  readonly seed: string;
  readonly stops: boolean | undefined;
}

interface Measurement extends Case {
  readonly best: Solution;
  /** The seconds to the first solution, and to the best. */
  readonly first: number;
  readonly last: number;
}

function positive(text: string | number, flag: string): number {
  if (Number(text) > 0) return Number(text);
  throw new Error(`--${flag} must be a number above 0.`);
}

function readSettings(): Settings {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      generate: { type: 'string' },
      seconds: { type: 'string' },
      'max-work': { type: 'string' },
      workers: { type: 'string' },
      levels: { type: 'string' },
      without: { type: 'string' },
      seed: { type: 'string', default: 'bench' },
      'stop-at-record': { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit();
  }
  const { generate, seed, 'max-work': maxWork, 'stop-at-record': stops } = values;
  const file = positionals.at(0);
  const isPack = !file && !generate;
  let all = file ? readRecords(resolve(process.env.INIT_CWD ?? '', file)) : packCases();
  if (generate) all = generateCases(positive(generate, 'generate'), seed);
  const cases = values.levels?.split(',').map((wanted) => {
    const found = all.find(({ name }) => name === wanted || Number(name) === Number(wanted));
    if (!found) throw new Error(`There is no level ${wanted}.`);
    return found;
  });
  const budget = maxWork
    ? { maxWork: positive(maxWork, 'max-work') }
    : { maxSeconds: positive(values.seconds ?? (isPack ? 2 : 20), 'seconds') };
  const workers = positive(values.workers ?? Math.min(2, availableParallelism()), 'workers');
  const without = values.without?.split(',') ?? [];
  const unknown = without.find((method) => ![...METHODS, ...ROWS].includes(method));
  if (unknown !== undefined) throw new Error(`There is no method ${unknown}.`);
  return { cases: cases ?? all, isPack, budget, workers, without, seed, stops };
}

/** Each search starts its own threads, and is timed from before that, as a user would time it. */
async function measure(
  each: Case,
  workers: number,
  log: MethodLog,
  options: SearchOptions,
): Promise<Measurement> {
  const { name, level, rules } = each;
  const started = performance.now();
  const threads = new Tinypool({
    filename: import.meta.resolve('@kit/herbert-grid/search'),
    name: 'runSearchUnit',
    minThreads: workers,
    maxThreads: workers,
    execArgv: [],
  });
  const pool: SearchPool = {
    size: workers,
    run: (unit) => threads.run(unit) as Promise<SearchUnitResult>,
  };
  const times: number[] = [];
  const best = await search(level, {
    ...options,
    rules,
    pool: log.watch(pool),
    onSolution: () => times.push((performance.now() - started) / 1000),
  }).finally(() => threads.destroy());
  if (best.source === null || !judge(level, best.source, { rules }).solved) {
    throw new Error(`Level ${name} was not solved.`);
  }
  return { ...each, best, first: times[0], last: times[times.length - 1] };
}

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map(() => '---'));
}

async function timeChallenge({ workers, seed, without }: Settings): Promise<void> {
  const level = getLevel('challenge');
  const challenge: Case = {
    name: level.id,
    group: '',
    level,
    rules: 'strict',
    record: CHALLENGE.bytes,
  };
  const times: number[] = [];
  for (let run = 0; run < CHALLENGE.seeds; run++) {
    const options = { seed: `${seed}${run}`, target: CHALLENGE.bytes, maxSeconds: 30 };
    const { best, last } = await measure(challenge, workers, new MethodLog(without), options);
    times.push(best.bytes <= CHALLENGE.bytes ? last : Infinity);
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  console.log(
    `The challenge level in ${CHALLENGE.bytes} bytes: ${median.toFixed(2)} s (median of ${times.length} seeds; slowest ${slowest.toFixed(2)} s).`,
    'HerbertSolver needs 0.48 s, once told the shape.\n',
  );
}

function printGroup(name: string, rows: readonly Measurement[]): void {
  const count = (test: (row: Measurement) => boolean): number => rows.filter(test).length;
  const logs = rows.reduce((sum, { best, record }) => sum + Math.log(best.bytes / record), 0);
  printRow(
    name,
    rows.length,
    count(({ best }) => best.withinLimit),
    count(({ best, record }) => best.bytes <= record),
    count(({ best, record }) => best.bytes < record),
    Math.exp(logs / rows.length).toFixed(2),
  );
}

function printSummary(rows: readonly Measurement[], { totals }: MethodLog): void {
  printHead('Record', 'Levels', 'Within the limit', 'At the record', 'Below it', 'Length');
  for (const name of [...new Set(rows.map(({ group }) => group))].sort()) {
    printGroup(
      name,
      rows.filter(({ group }) => group === name),
    );
  }
  printGroup('all', rows);

  const beaten = rows.filter(({ best, record }) => best.bytes < record).map(({ name }) => name);
  if (beaten.length > 0) console.log(`\nBelow the record: ${beaten.join(', ')}.`);

  const allWork = [...totals.values()].reduce((sum, { work }) => sum + work, 0);
  printHead('Method', 'Work', 'Finds', 'Final answers');
  for (const [method, { work, finds, answers }] of totals) {
    printRow(method, `${Math.round((100 * work) / allWork)}%`, finds, answers);
  }
  const slowest = Math.max(...rows.map(({ first }) => first));
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log('\nLength is the geometric mean of found over record.');
  console.log(`Slowest first solution: ${slowest.toFixed(2)} s. Peak memory: ${megabytes} MB.`);
}

async function main(settings: Settings): Promise<void> {
  const { cases, isPack, budget, workers, without, seed, stops } = settings;
  if (isPack) await timeChallenge(settings);
  const amount = budget.maxWork ? `${budget.maxWork} work` : `${String(budget.maxSeconds)} s`;
  console.log(`${amount} a level on ${workers} threads, seed ${seed}`);
  printHead('Level', 'Limit', 'Record', 'Found', 'Time to best', 'Method', 'Program');
  const log = new MethodLog(without);
  const rows: Measurement[] = [];
  for (const each of cases) {
    const { name, level, record } = each;
    const row = await measure(each, workers, log, { ...budget, seed, target: stops ? record : 0 });
    rows.push(row);
    const { bytes, source } = row.best;
    const program = `\`${source.replaceAll('\n', ' ')}\``;
    printRow(
      name,
      level.byteLimit ?? '',
      record,
      bytes,
      `${row.last.toFixed(1)} s`,
      log.credit(source),
      program,
    );
  }
  printSummary(rows, log);
}

try {
  await main(readSettings());
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 2;
}
