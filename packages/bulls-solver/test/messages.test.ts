import { expect, test } from 'vitest';
import {
  addTurn,
  createPosition,
  createRules,
  englishMessages,
  formatMessage,
  parseCode,
  parseCodeList,
  parseReply,
  suggest,
} from '../src/index.js';
import { refusal } from './reference.js';

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** A language with no words: what it shows came from the key and the values alone. */
const bare = Object.fromEntries(
  Object.keys(englishMessages).map((key) => [key, (values) => `${key}(${Object.values(values)})`]),
);

test.each([
  [() => parseCode('0012'), 'code-repeats(guess,"0012",0)'],
  [() => parseCode('012', {}, 'secret'), 'code-wrong-length(secret,"012",3,4)'],
  [() => parseReply('3b1c'), 'reply-lone-cow(3,1,false)'],
  [() => addTurn(createPosition(), '0123', '2B'), 'in-turn(1,reply-ambiguous("2B",2))'],
  [() => parseCodeList('lamp\npole\n\nox'), 'in-line(4,code-wrong-length(secret,"ox",2,4))'],
])('an error can be worded from its data alone: %#', (action, worded) => {
  const error = thrownBy(action);
  const sent = JSON.parse(JSON.stringify({ key: error.key, values: error.values }));
  expect(formatMessage(sent)).toBe(error.message);
  expect(formatMessage(sent, bare)).toBe(worded);
});

test('so can a reason', () => {
  const { reason } = suggest(addTurn(createPosition(), '0123', '1b1c'));
  expect(formatMessage(JSON.parse(JSON.stringify(reason)))).toBe(reason.text);
  expect(formatMessage(reason, bare)).toMatch(/^reason-[a-z-]+\(\d/);
});

test("a programmer's mistake is English under any table", () => {
  const error = thrownBy(() => createRules({ length: [] }));
  expect(error).toMatchObject({ code: 'invalid-rules', key: 'invalid-argument', values: {} });
  expect(formatMessage(error, bare)).toBe('length must be a whole number from 2 to 8, not a list.');
  const strategy = { name: 'mine', choose: () => [] };
  const nested = thrownBy(() => suggest(createPosition(), { strategy }));
  expect(formatMessage(nested, bare)).toMatch(/^in-field\(Strategy "mine",It must give a guess/);
});

test('an entry that a table lacks is English, a bad one is named, and ours cannot be changed', () => {
  const error = thrownBy(() => parseReply('3b1c'));
  expect(formatMessage(error, {})).toBe(error.message);
  expect(() => formatMessage(error, { 'reply-lone-cow': 'No.' })).toThrow(
    refusal('invalid-argument', /reply-lone-cow/),
  );
  expect(Object.isFrozen(englishMessages)).toBe(true);
});
