import { formatReply, score } from '@kit/bulls-solver';
import { expect, test } from 'vitest';
import { bulls, start } from './run.js';

test('finds the secret, and ends while stdin is still open', async () => {
  const { child, until, ended } = start('guess --seed 1');
  for (let turn = 1, guess; guess !== '0942'; turn++) {
    [, guess] = await until(new RegExp(`^${turn}\\. (\\d{4}) .*\\? `, 'm'));
    child.stdin.write(`${formatReply(score('0942', guess))}\n`);
  }
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/Your secret is 0942\. That took [1-7] guesses/);
});

test('takes a reply back, and asks again after an impossible one', () => {
  const { json, stderr } = bulls('guess --json', {
    input: 'undo\n3b1c\n1A2B\nundo\nnone\nwhy\nwin\n0 0\n',
  });
  expect(stderr).toMatch(
    /no reply to take back[^]*3b1c is impossible[^]*Took back 1b2c[^]*360 candidates/,
  );
  expect(json).toMatchObject({ status: 'won', secret: '4567', history: [{ reply: '0b0c' }, {}] });
});

test('points at a mistaken reply, and goes on once it is corrected', () => {
  const stuck = bulls('guess', { input: '0b0c\n0b0c\n' });
  expect(stuck.status).toBe(1);
  expect(stuck.stdout).toContain('turn 2: 4567 was 0b2c, not 0b0c (then 84 secrets fit)');
  const mended = bulls('guess --json', { input: '0b0c\n0b0c\nfix 2 0 2\n' });
  expect(mended).toMatchObject({ status: 0, json: { status: 'open', remaining: 84 } });
});

test.each([
  ['-\n+-\n', '0b1c', '0 bulls and 1 cow'],
  ['BB\nAB\n', '0b2c', '0 bulls and 2 cows'],
  ['1 1\nundo\n2 0\nfix 1 BB\nAB\n', '0b2c', '0 bulls and 2 cows'],
])('reads turn 1 of %j again once the notation shows, and says so', (input, reply, words) => {
  const { json, stderr } = bulls('guess --json', { input });
  expect(json.history).toMatchObject([{ reply }, { reply: '1b1c' }]);
  expect(stderr).toContain(`the reply of turn 1 is ${words}.`);
});
