import { expect, test } from 'vitest';
import { jsonLines, workspace } from './command.js';

const SMALL = '--width 6 --height 4';
const SCENARIO = `
- tick: 2
  label: <b>&</b> cull
  remove: { mouse: 100 }
  region: { x: 0, y: 0, width: 6, height: 3 }
  set: { plants.herb.maxPerCell: 50 }
- tick: 5
  add: { bear: 500 }
`;

function withScenario() {
  const folder = workspace();
  folder.write('s.yaml', SCENARIO);
  return folder;
}

test('a run shows its interventions, on any threads and through a snapshot', () => {
  const { run } = withScenario();
  const lines = (flags) => jsonLines(run(`run --format ndjson --digest ${flags}`).stdout);
  const start = `${SMALL} --seed 1 --scenario s.yaml`;
  const whole = lines(`${start} --ticks 7 --workers 0`);
  expect(whole.filter(({ added }) => added).map(({ tick }) => tick)).toEqual([2, 5]);
  expect(whole[2].removed.mouse).toBeGreaterThan(0);
  expect([whole[5].population.bear, whole[5].added.bear + whole[5].unplaced.bear]).toEqual([
    120, 500,
  ]);
  expect(lines(`${start} --ticks 3 --workers 2 --save a.island`)).toEqual(whole.slice(0, 4));
  expect(lines('--resume a.island --ticks 7 --workers 3').slice(1)).toEqual(whole.slice(4));
  expect(lines('--resume a.island --ticks 7 --workers 0 --scenario s.yaml').at(-1)).toEqual(
    whole[7],
  );
});

test('CSV has the columns of interventions on every line, and what found no room is told', () => {
  const { stdout, stderr } = withScenario().run(
    `run ${SMALL} --scenario s.yaml --ticks 6 --format csv --workers 0`,
  );
  const lines = stdout.trim().split('\n');
  expect(lines[0]).toContain(',added.wolf,');
  expect(new Set(lines.map((line) => line.split(',').length)).size).toBe(1);
  expect(stderr).toMatch(/at tick 5 there was no room for \d+ of "bear"/);
});

test.each([
  [
    'run --width 5 --scenario s.yaml',
    's.yaml: Line 5: Entry 1: region.width is 6, but the island is 5x20',
  ],
  [
    'sweep --ticks 9 --vary width=6,5 --scenario s.yaml',
    'With width 5: Entry 1: region.width is 6',
  ],
  ['run --scenario s.yaml --plot s.yaml', 'would replace the input s.yaml'],
  ['sweep --ticks 9 --vary scenario=none,s.yaml --output s.yaml', 'would replace the input s.yaml'],
  ['run --plot a.svg --save a.svg', 'cannot both go to a.svg'],
  ['run --plot a.png', '--plot writes SVG'],
  ['run --plot a.svg --plot-only wolves', '--plot-only has "wolves". It takes wolf, '],
  ['sweep --ticks 9 --resume s.yaml', 's.yaml: It holds no rows of a sweep'],
])('%s is refused before the run', (line, message) => {
  const { run, read } = withScenario();
  expect(run(`${line} --workers 0`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(read('s.yaml', 'utf8')).toBe(SCENARIO);
});

test.each([
  ['run --ticks 3 --scenario s.yaml', 's.yaml has 1 entry after tick 3'],
  ['run --ticks 0 --seed “a”', 'the quote marks are part of it'],
  [
    'run --ticks 0 --set terrain.rivers=9',
    'terrain.rivers does nothing while terrain.generate is false',
  ],
  [
    'run --ticks 2 --scenario s.yaml --set plants.herb.enabled=false',
    'plants.herb.maxPerCell does nothing',
  ],
  [
    'sweep --ticks 2 --scenario s.yaml --set plants.herb.enabled=false',
    'plants.herb.maxPerCell does nothing',
  ],
  ['sweep --ticks 0 --vary terrain.forestPercent=0,90', 'terrain.forestPercent does nothing'],
])('%s runs with a warning', (line, message) => {
  const result = withScenario().run(`${line} ${SMALL} --json --workers 0`);
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(message) });
});

test('a plot has its panels and its marks, and names stay text', () => {
  const { run, read } = withScenario();
  const flags = '--seed <script> --scenario s.yaml --ticks 6 --json --workers 0';
  expect(run(`run ${SMALL} ${flags} --plot a.svg --plot-only mouse,herb`).status).toBe(0);
  const svg = read('a.svg', 'utf8');
  expect(svg).toMatch(/^<svg .*>mouse<.*>herb, kg</s);
  expect(svg).toContain('(1) Tick 2: &lt;b&gt;&amp;&lt;/b&gt; cull');
  expect(svg).toContain('(2) Tick 5: bear +500');
  expect(svg.match(/stroke-dasharray="4,3"/g)).toHaveLength(4);
  expect(svg).not.toMatch(/<script|>wolf</);
});

test('a plot of a long run shows a spike of one tick', () => {
  const { run, read, write } = workspace();
  write('s.yaml', '[{ tick: 1501, add: { mouse: 400 } }, { tick: 1502, remove: { mouse: 100 } }]');
  const flags = '--preset empty --width 1 --height 1 --stop never --ticks 3000 --workers 0 --json';
  run(`run ${flags} --scenario s.yaml --plot a.svg --plot-only mouse`);
  expect(read('a.svg', 'utf8')).toMatch(/Y-axis for a linear scale with values from 0 to 400/);
});

const SWEEP = `sweep ${SMALL} --ticks 6 --seeds 1-3 --vary scenario=none,s.yaml`;

test.each([
  ['rows.csv', ''],
  ['rows.ndjson', ' --format ndjson'],
  ['rows.json', ' --json'],
])('a sweep goes on from a cut %s to the same bytes', (name, format) => {
  const { run, read, write } = withScenario();
  const whole = run(`${SWEEP}${format} --workers 2`).stdout;
  // The mark shows that the run was not done again.
  const marked = whole.replace(/(?<!\.)ticks/, 'until');
  write(name, marked.slice(0, whole.length / 2));
  expect(run(`${SWEEP} --workers 0 --resume ${name}`)).toMatchObject({ status: 0, stdout: '' });
  expect(read(name, 'utf8')).toBe(marked);
  const other = run(
    `${SWEEP} --set packs=true --set species.fox.speed=1 --workers 0 --resume ${name}`,
  );
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining('from another sweep') });
  expect(read(name, 'utf8')).toBe(marked);
});

test('the summary of shards is that of the whole sweep, and a missing shard is told', () => {
  const { run, read } = withScenario();
  const whole = run(`${SWEEP} --workers 0 --summary --json`).stdout;
  expect(JSON.parse(whole).map(({ settings, runs }) => [settings.scenario, runs])).toEqual([
    ['none', 3],
    ['s.yaml', 3],
  ]);
  run(`${SWEEP} --workers 0 --shard 1/2 --output part1.csv`);
  run(`${SWEEP} --workers 0 --shard 2/2 --resume part2.json`);
  expect(run('summary part* --json --plot a.svg')).toMatchObject({ stdout: whole, stderr: '' });
  expect(read('a.svg', 'utf8')).toMatch(/averaged over 3 seeds/);
  expect(run('summary part1.csv').stderr).toContain("lacks 3 of the sweep's 6 runs: 2, 4, 6.");
});
