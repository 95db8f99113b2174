import { expect, test } from 'vitest';
import * as main from '../src/index.js';
import { getLevel } from '../src/levels/index.js';
import { search } from '../src/search/index.js';

const { drawText, englishMessages, explainVerdict, formatMessage } = main;
const { judge, parseLevel, trace } = main;
const level = parseLevel('uo*o\n....\n9');

async function errorOf(call) {
  try {
    await call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

test.each([
  [
    () => main.createLevel({ ...level, byteLimit: NaN }),
    'out-of-range',
    { field: 'byteLimit', min: 1, max: 10_000_000, given: 'NaN' },
    "A level's byteLimit must be a whole number from 1 to 10000000, not NaN.",
  ],
  [
    () => parseLevel('u.o\n..u'),
    'extra-robot',
    { first: { row: 1, column: 1 }, second: { row: 2, column: 3 } },
    'There is a second robot at row 2, column 3. The first is at row 1, column 1.',
  ],
  [
    () => parseLevel('u.o\n.U.'),
    'capital-cell',
    { symbol: '"U"', row: 2, column: 2, mayBeTitle: false },
    'Unknown cell "U" at row 2, column 2. Letter case has meaning: write it small.',
  ],
  [
    () => search(parseLevel('u.')),
    'no-white-pad',
    {},
    'The level has no white pad, so there is nothing to win. Add one.',
  ],
])('an error has a key and values: %#', async (call, key, values, message) => {
  const error = await errorOf(call);
  expect([error.key, error.values, error.message]).toEqual([key, values, message]);
  expect(formatMessage(JSON.parse(JSON.stringify(error)))).toBe(message);
});

test("a host's table formats errors and warnings, and English fills its gaps", async () => {
  const german = {
    'no-robot': () => 'Der Roboter fehlt.',
    'extra-floor': ({ row }) => `Zeile ${row} ist zu lang.`,
  };
  const heard = [];
  const onWarning = (_, warning) => heard.push(formatMessage(warning, german));
  const error = await errorOf(() => parseLevel('..o\n....\n...', { onWarning }));
  expect([...heard, formatMessage(error, german)]).toEqual([
    'Zeile 2 ist zu lang.',
    'Der Roboter fehlt.',
  ]);
  expect(formatMessage(await errorOf(() => getLevel('')), german)).toMatch(/^There is no built-in/);
  expect(formatMessage({ key: 'constructor', values: {}, message: 'Mine.' })).toBe('Mine.');
});

test("a programmer's mistake is plain English, whatever the table", async () => {
  const error = await errorOf(() => judge(level, 's', { rules: 'HOJ' }));
  expect(error).toMatchObject({ code: 'invalid-argument', key: 'invalid-argument', values: {} });
  expect(formatMessage(error, {})).toBe('rules must be one of strict, classic, hoj, not "HOJ".');
});

test('the exported tables are frozen', () => {
  const tables = Object.values(main).filter((value) => typeof value === 'object');
  expect(tables).toEqual(expect.arrayContaining([englishMessages, main.LIMITS]));
  expect(tables.filter((table) => !Object.isFrozen(table))).toEqual([]);
});

test("a callback's mistake is the call's error", () => {
  const fail = () => {
    throw new Error('Mine.');
  };
  expect(() => parseLevel('u.o\n....\n...', { onWarning: fail })).toThrow('Mine.');
  expect(() => drawText(level, { paint: fail })).toThrow('Mine.');
  for (const paint of [async (text) => text, () => undefined]) {
    expect(() => drawText(level, { paint })).toThrow('returns a string');
  }
});

function explain(text, source, options) {
  const parsed = parseLevel(text);
  const explanation = explainVerdict(trace(parsed, source, options), parsed, source, options);
  const { headline, reason, figures, details, advice } = explanation;
  return [headline, reason, figures, ...details, ...advice].map(({ message }) => message);
}

test.each([
  [
    ['uo\n1', 'rs'],
    'Solved in 2 bytes, over the limit',
    'Solved in 2 steps.',
    '2 bytes (over the limit of 1), 1 of 1 white pad, no gray pad, score 0',
  ],
  [
    ['u*o', 'rss'],
    'Hits a gray pad',
    'Not solved: step 2 lands on the gray pad at row 1, column 2.',
    '3 bytes, 0 of 1 white pad, 1 gray hit',
    'This level cannot be won under strict rules, as gray pads bar the way.',
    'Under classic rules, this program solves the level in 3 steps.',
  ],
  [
    ['u*ooooo\n9', 'rss', { rules: 'classic' }],
    'Presses 1 of 5 pads',
    'Not solved: the program finished after 3 steps.',
    '3 bytes (limit 9), 1 of 5 white pads, 1 gray hit, score 100',
    'The last gray pad was at row 1, column 2, on step 2.',
    'White pads left: row 1, column 4; row 1, column 5; row 1, column 6; and 1 more.',
  ],
  [
    ['uxo', 'a:la\na', { rules: 'hoj', maxSteps: 10 }],
    'Presses 0 of 1 pad',
    'Not solved: the step limit was reached after 5 steps, as calls count too.',
    '4 bytes, 0 of 1 white pad, no gray pad',
    'White pads left: row 1, column 3.',
    'This level cannot be won under any rules. Cut off: row 1, column 3.',
  ],
  [
    ['uo', 'a(T):la(T + T)\na(1)', { maxNumber: 9 }],
    'A number passes 9',
    'Not solved: overflow after 4 steps: an argument of a(T+T) is too large.',
    '8 bytes, 0 of 1 white pad, no gray pad',
    'White pads left: row 1, column 2.',
  ],
  [
    ['u.', 'a:a\nla', { maxSilentCalls: 9 }],
    'Keeps calling without moving',
    'Not solved: exhausted after 1 step: a keeps calling or growing without moving.',
    '4 bytes, 0 of 0 white pads, no gray pad',
    'Let the recursion end, or put a command before the call.',
  ],
  [
    ['u.', 'a(X):la(XX)X\na(r)', { rules: 'hoj' }],
    'Grows too long',
    'Not solved: exhausted after 19 steps: at a(XX), more of the program is waiting to run than there is room for.',
    '9 bytes, 0 of 0 white pads, no gray pad',
  ],
  [
    ['u.', 'a(T):l\na(300-100)', { rules: 'hoj' }],
    'A number passes 255',
    'Not solved: overflow after 0 steps: an argument of a(300-100) is too large, or a number written in it is.',
    '6 bytes, 0 of 0 white pads, no gray pad',
  ],
])('a verdict is explained: %j', (run, ...lines) => {
  expect(explain(...run)).toEqual(lines);
});

test('classic rules are offered only if they let the program win', () => {
  expect(explain('u*o\n...', 'rs').join()).not.toContain('classic');
  expect(() => explainVerdict(level, level, 's')).toThrow('what judge or trace returned');
});
