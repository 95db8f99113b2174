import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BullsError,
  createRules,
  formatCode,
  formatReply,
  MASTERMIND,
  parseCode,
  parseReply,
  score,
} from '../src/index.js';
import { guessesOf, refusal, replyOf, secretsOf, smallRules } from './reference.js';

describe('rules', () => {
  test('default to the classic game, and survive JSON', () => {
    const rules = createRules();
    expect(rules).toEqual({
      length: 4,
      symbols: [...'0123456789'],
      repeats: false,
      leadingZero: 'allowed',
      guessRepeats: false,
      feedback: 'counts',
    });
    expect(createRules(JSON.parse(JSON.stringify(rules)))).toEqual(rules);
  });

  test.each([
    [{ length: 1 }, 'invalid-rules', /from 2 to 8/],
    [{ length: NaN }, 'invalid-rules', /not NaN/],
    [{ length: '4' }, 'invalid-rules', /not "4"/],
    [{ symbols: 37 }, 'invalid-rules', /from 2 to 36/],
    [{ symbols: 3 }, 'invalid-rules', /needs 4 symbols/],
    [{ symbols: 'abcA' }, 'invalid-rules', /"A" is listed twice/],
    [{ symbols: ['a', 'b', 'c', 'light blue'] }, 'invalid-rules', /without spaces/],
    [{ symbols: ['a', 'b', 'c', '\x1b'] }, 'invalid-rules', /"�"/],
    [{ symbols: '1234567890', leadingZero: 'never' }, 'invalid-rules', /first symbol/],
    [{ leadingZero: false }, 'invalid-rules', /allowed, guesses-only, never/],
    [{ lenght: 5 }, 'invalid-rules', /"lenght"/],
    [null, 'invalid-rules', /an object/],
    [[4, 10], 'invalid-rules', /an object, not a list/],
    [{ length: 6, symbols: 16 }, 'too-large', /5765760 codes/],
  ])('%j are refused', (options, code, message) => {
    expect(() => createRules(options)).toThrow(refusal(code, message));
  });
});

describe('codes', () => {
  const colours = { symbols: ['Red', 'Green', 'Blue', 'Black'], length: 3 };

  test.each([
    [' 0 1, 2 3\r\n', {}, '0123'],
    ['０１２３', {}, '0123'],
    ['A0F3', { symbols: 16 }, 'a0f3'],
    ['red,BLUE black', colours, 'Red Blue Black'],
    ['redgreenblue', colours, 'Red Green Blue'],
    ['🔴 🔴🔵🟢', { ...MASTERMIND, symbols: '🔴🟢🔵🟡🟣🟠' }, '🔴🔴🔵🟢'],
    ['❤⭐', { length: 2, symbols: '❤️⭐👍🏽' }, '❤️ ⭐'],
  ])('%j is read and written', (text, rules, code) => {
    expect(formatCode(parseCode(text, rules), rules)).toBe(code);
  });

  test.each([
    ['0113', {}, 'repeated-symbol', /repeats 1/],
    ['123', {}, 'wrong-length', /length 3/],
    ['12x4', {}, 'unknown-symbol', /place 3/],
    [1234, {}, 'unknown-symbol', /must be a string/],
    ['0123', { leadingZero: 'never' }, 'leading-zero', /leading zero/],
    ['111', { length: 2, symbols: ['1', '11'] }, 'unknown-symbol', /needs spaces/],
  ])('%j is refused', (text, rules, code, message) => {
    expect(() => parseCode(text, rules)).toThrow(refusal(code, message));
  });

  test('a leading zero can be banned for the secret alone', () => {
    const rules = { leadingZero: 'guesses-only' };
    expect(parseCode('0123', rules)).toEqual(['0', '1', '2', '3']);
    expect(() => parseCode('0123', rules, 'secret')).toThrow(refusal('leading-zero'));
  });
});

describe('replies', () => {
  test.each([
    ...[
      '1b2c',
      '1B 2C',
      '2c1b',
      '1A2B',
      '2b1a',
      '1 2',
      '1/2',
      '1,2',
      '12',
      '１Ａ２Ｂ',
      'bcc',
      'C B C',
      'bww',
      '1b2w',
    ].map((text) => [text, '1b2c']),
    ...['1 bull 2 cows', 'One bull and two cows.', '2 cows, 1 bull', '1 black 2 white'].map(
      (text) => [text, '1b2c'],
    ),
    ...['0', '-', 'none', '0b', '0A0B', 'no bulls, no cows'].map((text) => [text, '0b0c']),
    ['2 cows', '0b2c'],
    ['2 bulls', '2b0c'],
    ['2a', '2b0c'],
    ['bb', '2b0c'],
    ['win', '4b0c'],
  ])('%j is %s', (text, reply) => {
    expect(formatReply(parseReply(text))).toBe(reply);
  });

  test.each(['', '1', '123', '1b1b', '0b1b', '1a2c', 'b1c2', '1.5b', '-1b2c', 'maybe', 'cab'])(
    '%j is unclear',
    (text) => {
      expect(() => parseReply(text)).toThrow(refusal('invalid-reply'));
    },
  );

  test('2B alone could be either notation', () => {
    expect(() => parseReply('2B')).toThrow(refusal('invalid-reply', /2b0c for bulls, or 0A2B/));
  });

  test.each([
    ['3b1c', {}, /no other place/],
    ['2b3c', {}, /only 4 symbols/],
    ['0b1c', { symbols: 6 }, /at least 2/],
  ])('%s is impossible', (text, rules, message) => {
    expect(() => parseReply(text, rules)).toThrow(refusal('impossible-reply', message));
  });

  test('any text gives a result or our own error', () => {
    const piece = fc.oneof(
      fc.constantFrom(...'0123abcw /,'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    fc.assert(
      fc.property(
        fc.string({ unit: piece }),
        fc.constantFrom(parseReply, parseCode),
        (text, parse) => {
          try {
            parse(text);
          } catch (error) {
            expect(error).toBeInstanceOf(BullsError);
            expect(error.message).not.toMatch(/\p{Cc}/u);
          }
        },
      ),
      { numRuns: 2000 },
    );
  });
});

describe('score', () => {
  test('matches each symbol of the secret at most once', () => {
    expect(score('1234', '1122', { repeats: true })).toEqual({ bulls: 1, cows: 1 });
  });

  test('agrees with the reference, and gives replies that parse', () => {
    fc.assert(
      fc.property(smallRules(800), fc.nat(), fc.nat(), (rules, a, b) => {
        const [secrets, guesses] = [secretsOf(rules), guessesOf(rules)];
        const [secret, guess] = [secrets[a % secrets.length], guesses[b % guesses.length]];
        expect(score(secret, guess, rules)).toEqual(parseReply(replyOf(secret, guess), rules));
      }),
    );
  });
});

test.each([
  ['①②⑩', ['①', '⑩'], '① ⑩'],
  ['ⅠⅡⅢ', ['Ⅱ', 'Ⅰ'], 'Ⅱ Ⅰ'],
  ['ΑΒΣ', ['Α', 'Σ'], 'ΑΣ'],
  [['ㄱ', 'ㅏ'], ['ㄱ', 'ㅏ'], 'ㄱ ㅏ'],
])('a code of %j reads back, however its letters fold', (symbols, code, text) => {
  const rules = { length: 2, symbols };
  expect(formatCode(code, rules)).toBe(text);
  expect(parseCode(text, rules)).toEqual(code);
});

test('a misspelt role is refused', () => {
  expect(() => parseCode('0123', {}, 'secrets')).toThrow(refusal('invalid-argument', /role/));
});
