// How the command uses the terminal layer.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bulls, scratchFolder, start } from './run.js';

test('a daily that was won in one terminal stays won in the other', async () => {
  const data = scratchFolder();
  const play = `play --date 2027-01-01 --data ${data}`;
  const { child, until, ended } = start(play);
  await until(/Guess 1/);
  expect(bulls(`${play} --json`, { input: '0582' }).json.status).toBe('won');
  const path = join(data, '4-of-10', '2027-01-01.json');
  const won = readFileSync(path, 'utf8');
  child.stdin.end('0123\n');
  expect((await ended).stdout).toMatch(/another terminal[^]*You won in 1 guess/);
  expect(readFileSync(path, 'utf8')).toBe(won);
});

test('games that end at the same moment all reach the statistics', async () => {
  const data = scratchFolder();
  const games = [1, 2, 3, 4].map((day) => start(`play --date 2027-01-0${day} --data ${data}`));
  await Promise.all(games.map(({ until }) => until(/Guess 1/)));
  for (const { child } of games) child.stdin.end('give up\n');
  await Promise.all(games.map(({ ended }) => ended));
  expect(bulls(`stats --date 2027-01-04 --data ${data} --json`).json.played).toBe(4);
});

test.runIf(process.platform === 'linux')('an empty BULLS_DATA means the usual folder', () => {
  const env = { BULLS_DATA: '', XDG_DATA_HOME: scratchFolder() };
  expect(bulls('play --daily', { env }).stdout).toContain(join(env.XDG_DATA_HOME, 'kit-bulls'));
});
