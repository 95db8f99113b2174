import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { bulls } from './run.js';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'bulls-duel-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('a duel is saved, goes on, and gives the opponent its last turn', () => {
  const line = `play --duel casual --secret 9035 --own-secret 4271 --seed 1 --save ${join(folder, 'd.json')} --json`;
  const first = bulls(line, { input: '0123\nhint\n' });
  expect(first.json).toMatchObject({
    status: 'playing',
    seed: null,
    sides: [{ secret: null }, {}],
  });
  expect(first.stderr).not.toContain('seed');
  // The file says that it is a duel.
  const { status, json } = bulls(`play --save ${join(folder, 'd.json')} --json`, {
    input: '9035\n',
  });
  expect({ status, winner: json.winner }).toEqual({ status: 0, winner: 0 });
  expect(json.sides.map(({ history }) => history.length)).toEqual([2, 2]);
});

test('losing to an opponent is exit 1, and two friends can draw', () => {
  expect(bulls('play --duel', { input: 'give up\n' })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('The steady opponent won.'),
  });
  const friends = bulls('play --duel friend --secret 9035 --own-secret 4271', {
    input: '9035\n4271\n',
  });
  expect(friends.stdout).toMatch(/Player 2\. Guess 1[^]*It is a draw/);
});

test('practice games are counted apart from the streak', () => {
  bulls(`play --secret 4271 --data ${folder}`, { input: '0123\n4271\n' });
  bulls(`play --secret 9035 --data ${folder}`, { input: 'give up\n' });
  expect(bulls(`stats --data ${folder} --json`).json).toMatchObject({
    played: 0,
    streak: 0,
    practice: { played: 2, won: 1, histogram: [0, 1] },
  });
});

test('a damaged practice record is left as it is, and costs only the count', () => {
  const play = () => bulls(`play --secret 4271 --data ${folder}`, { input: '4271\n' });
  play();
  const file = join(folder, '4-of-10', 'practice.json');
  writeFileSync(file, '{');
  expect(play()).toMatchObject({ status: 0, stderr: expect.stringContaining('not counted') });
  expect(readFileSync(file, 'utf8')).toBe('{');
});
