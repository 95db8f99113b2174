// A command on the built package, for the tests that need a process of their own.
import { once } from 'node:events';
import process from 'node:process';
import { setInterval, clearInterval } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { URL } from 'node:url';
import * as terminal from '../dist/index.js';

const { flag, print, printJson, printNote, stopSignal } = terminal;

/** Tells the test to go on, once the watchdog's thread has had time to start. */
async function getReady() {
  const signal = stopSignal();
  await sleep(500);
  await terminal.write('ready\n');
  return signal;
}

const COUNT = { maxBytes: 9, parse: (bytes) => Number(String(bytes)), error: Error };

const ACTIONS = {
  flags: printJson,
  red: () => print(terminal.colors.red('red')),
  save: () => terminal.checkOutput('file', ['-']),
  echo({ seed }) {
    printJson(seed);
    printNote(seed);
    process.exitCode = 1;
  },
  async work() {
    const signal = await getReady();
    const timer = setInterval(() => print('working'), 20);
    if (!signal.aborted) await once(signal, 'abort');
    clearInterval(timer);
    // Longer than a second Ctrl-C would allow.
    await sleep(Number(process.env.SAVING_MS ?? 0));
    printNote('saved');
  },
  async loop() {
    await terminal.paintScreen('picture');
    await getReady();
    for (;;);
  },
  async wait() {
    await getReady();
    await sleep(60_000);
  },
  // Adds one to a count in a file, slowly enough for two that did so at once to lose one.
  count: ({ seed: path }) =>
    terminal.withKeptFile(path, COUNT, async (file) => {
      const count = await file.read();
      await sleep(30);
      await file.replace(String(count + 1));
    }),
  hold: ({ seed: path }) =>
    terminal.withKeptFile(path, COUNT, () => process.kill(process.pid, 'SIGKILL')),
  exit: () => process.exit(0),
  pool: () =>
    terminal.withPool(new URL('./demo-worker.js', import.meta.url), 2, async (pool) => {
      const units = ['a', 'exit', 'throw', 'exit', 'exit', 'b'];
      const results = await Promise.allSettled(units.map((unit) => pool.run(unit)));
      printJson(results.map(({ value, reason }) => value ?? reason.message));
      await pool.run('exit');
    }),
  async ask() {
    const dialogue = new terminal.Dialogue({ onStderr: true, isMistake: () => false });
    printJson(await dialogue.ask('? ', String).finally(dialogue.close));
  },
};

const FLAGS = [
  flag('--seed <text>', ''),
  flag('--add <n>', '', terminal.repeatable(terminal.wholeNumber(1, 9))),
  flag('--shard <k/n>', '', terminal.parseShard),
  flag('--max-work <n>', '', terminal.wholeNumber(1)),
  flag('-j, --json', ''),
];
const load = (action) => () => ({
  DESCRIPTION: '',
  FLAGS,
  HELP: '',
  run: (flags) => action(flags),
});

await terminal.runProgram({
  name: 'demo',
  description: '',
  examples: '',
  library: new URL('../package.json', import.meta.url).href,
  statusOf: () => undefined,
  commands: Object.fromEntries(
    Object.entries(ACTIONS).map(([name, action]) => [name, load(action)]),
  ),
});
