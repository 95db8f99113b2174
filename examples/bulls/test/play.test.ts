import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bulls, expectRefusal, scratchFolder, start } from './run.js';

const lines = (...answers) => ({ input: answers.join('\n') });

test('a game has replies, hints, notes and a review, and a mistake costs no turn', () => {
  const answers = ['0123', '1123', 'hint', 'hint', 'out 01', 'pin 4 2', 'not 5 9', '4567'];
  const { status, stdout, stderr } = bulls(
    'play --secret 4589',
    lines(...answers, 'check', 'chances', '4589'),
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/repeats 1.*\n.*from 1 to 4/);
  for (const text of [
    'Guess 2: 4567\n   2b0c',
    'Hint 1: 360 secrets fit',
    'Hint 2: This much is certain',
    'Notes: out 0 1; 4 in place 2',
    'The replies rule out that 4 is in place 2.',
    'You won in 3 guesses, with 2 hints.',
    'Skill ',
  ]) {
    expect(stdout).toContain(text);
  }
  expect(stdout).toMatch(/8 +yes( +25%){4}/);
});

test('marks for each place are shown beside the guess', () => {
  const { stdout } = bulls('play --secret 4589 --feedback places', lines('4805', '4589'));
  expect(stdout).toMatch(/gy-y {2}4 8 0 5[^]*You won in 2 guesses/);
});

test('answers read the same as Windows saves them', () => {
  const input = Buffer.from('\ufeff 0123 \r\n\r\nGIVE UP\r\n', 'utf16le');
  const { status, json } = bulls('play --secret 4189 --json', { input });
  expect(status).toBe(1);
  expect(json).toMatchObject({ status: 'lost', history: [{ guess: '0123', reply: '1b0c' }] });
});

test('a word that is also a code is a guess, unless it has a slash', () => {
  const { json, stderr } = bulls(
    'play --symbols hinta --secret hint --json',
    lines('/hint', 'hint'),
  );
  expect(stderr).toContain('Hint 1');
  expect(json.status).toBe('won');
});

test('the daily game goes on where it stopped, and counts once', () => {
  const env = { BULLS_DATA: scratchFolder() };
  const play = (flags, input) => bulls(`play --json ${flags}`, { input, env }).json;
  expect(play('--date 2027-01-01', '0123')).toMatchObject({ status: 'playing', secret: null });
  expect(play('--date 2027-01-01', '0582').history).toHaveLength(2);
  expect(play('--date 2027-01-02', '1230').statistics).toMatchObject({ streak: 2, mean: 1.5 });
  expect(play('--date 2027-01-02', 'give up').status).toBe('won');
  expect(play('--practice', 'give up').statistics).toBeNull();
  expect(bulls('stats --date 2027-01-03 --json', { env }).json).toMatchObject({
    played: 2,
    streak: 2,
  });
  expect(readdirSync(join(env.BULLS_DATA, '4-of-10'))).toEqual([
    '2027-01-01.json',
    '2027-01-02.json',
    'practice.json',
    'statistics.json',
  ]);
});

test('a damaged file is named, and left as it is', () => {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, '{"format":');
  expectRefusal(bulls(['play', '--save', path], lines('0123')), /game\.json: .*not valid JSON/);
  expect(readFileSync(path, 'utf8')).toBe('{"format":');
});

test('Ctrl-C keeps the game, which can then be reviewed', async () => {
  const path = join(scratchFolder(), 'game.json');
  const { child, until, ended } = start(`play --dodging --save ${path}`);
  child.stdin.write('0123\n');
  await until(/Guess 2: /);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('is saved in'),
  });
  expect(bulls(['review', '--game', path, '--json']).json.moves).toMatchObject([
    { remaining: 1440 },
  ]);
});

test('a closed pipe ends it quietly', async () => {
  const { child, until, ended } = start('play --secret 4567');
  await until(/Guess 1: /);
  child.stdout.destroy();
  child.stdin.write('0123\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['play --daily --seed 1', /cannot be used with/],
  ['play --date 2027-02-30', /not a date/],
  ['play --save -', /needs a file/],
  ['play --secret 1123', /repeats 1/],
])('%j is refused', (args, message) => {
  expectRefusal(bulls(args), message);
});
