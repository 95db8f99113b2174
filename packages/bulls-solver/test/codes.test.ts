// Which codes the rules allow, and how they and their lists are read.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, dailySecret, formatGame, parseGame, playGuess } from '../src/game/index.js';
import {
  addTurn,
  countCodes,
  createPosition,
  createRules,
  formatCodeList,
  formatReply,
  listCandidates,
  parseCode,
  parseCodeList,
  parseReply,
  score,
  splitCandidates,
  suggest,
} from '../src/index.js';
import { anyRules, guessesOf, partsOf, refusal, replyOf, secretsOf } from './reference.js';

const WORDS = ['crane', 'sheep', 'slate', 'trace'];

test('any rules have the secrets, guesses and splits of a plain list, also after JSON', () => {
  expect(countCodes()).toBe(5040);
  fc.assert(
    fc.property(anyRules(300), fc.nat(), (options, pick) => {
      const rules = JSON.parse(JSON.stringify(createRules(options)));
      const [secrets, guesses] = [secretsOf(options), guessesOf(options)];
      const position = createPosition({ rules });
      expect(position.rules).toEqual(rules);
      expect(countCodes(rules)).toBe(secrets.length);
      expect(listCandidates(position)).toEqual(secrets);
      const guess = guesses[pick % guesses.length];
      const { parts } = splitCandidates(position, guess);
      expect(
        Object.fromEntries(parts.map(({ reply, count }) => [formatReply(reply), count])),
      ).toEqual(
        Object.fromEntries(
          partsOf(secrets, guess).map((part) => [replyOf(part[0], guess), part.length]),
        ),
      );
      for (const { reply } of parts) expect(parseReply(formatReply(reply), rules)).toEqual(reply);
    }),
  );
});

test.each(['4-0-6', '4 - 0 - 6', '4–0–6', '4.0.6', '4/0/6', '[4, 0, 6]', '(4;0;6)', '"406"'])(
  '%s is 406',
  (text) => {
    expect(parseCode(text, { length: 3 })).toEqual(['4', '0', '6']);
  },
);

test('a dash separates symbols unless it is part of one', () => {
  const numbers = Array.from({ length: 12 }, (_, i) => `${i + 1}`);
  expect(parseCode('1-10-3', { length: 3, symbols: numbers })).toEqual(['1', '10', '3']);
  expect(parseCode('-.+', { length: 3, symbols: '+-.' })).toEqual(['-', '.', '+']);
  expect(() => parseCode('40?6', { length: 3 })).toThrow(refusal('unknown-symbol'));
});

test('guessRepeats frees the guess and not the secret', () => {
  const rules = { guessRepeats: true };
  expect(score('1234', '1122', rules)).toEqual({ bulls: 1, cows: 1 });
  expect(() => score('1122', '1234', rules)).toThrow(refusal('repeated-symbol', /secret/));
  expect(createRules({ repeats: true, guessRepeats: true })).toEqual(
    createRules({ repeats: true }),
  );
  expect(dailySecret('2026-01-01', rules)).toBe(dailySecret('2026-01-01'));
});

test.each([
  [{ length: 8, symbols: 9 }, '80417356'],
  [{ length: 7, symbols: 4, repeats: true }, '3001323'],
])('a long code of %j is found', (rules, secret) => {
  let position = createPosition({ rules });
  for (let advice = suggest(position); advice.guess; advice = suggest(position)) {
    position = addTurn(position, advice.guess, score(secret, advice.guess, rules));
  }
  expect(position.history.at(-1).guess).toBe(secret);
  expect(position.history.length).toBeLessThanOrEqual(10);
});

describe('listed rules', () => {
  test('take their length, symbols and repeats from the lists', () => {
    expect(createRules({ secrets: ['Tea', '', ' ATE\r', 'tea'], guesses: ['tee'] })).toEqual({
      length: 3,
      symbols: ['a', 'e', 't'],
      repeats: true,
      leadingZero: 'allowed',
      guessRepeats: false,
      feedback: 'counts',
      secrets: ['ate', 'tea'],
      guesses: ['ate', 'tea', 'tee'],
    });
  });

  test('allow only what is listed', () => {
    const rules = { secrets: WORDS, guesses: ['react'] };
    expect(score('crane', 'REACT', rules)).toEqual({ bulls: 1, cows: 3 });
    expect(() => score('react', 'crane', rules)).toThrow(
      refusal('unknown-symbol', /secret "react" is not in the list/),
    );
    expect(() => score('crane', 'caner', rules)).toThrow(
      refusal('unknown-symbol', /guess "caner" is not in the list/),
    );
    expect(() => score('crane', 'house', rules)).toThrow(/guess "house" is not in the list/);
  });

  test('have a daily that uses every word, and games that can be saved', () => {
    const rules = { secrets: WORDS };
    const secrets = [1, 2, 3, 4].map((day) => dailySecret(`2026-01-0${day}`, rules));
    expect(secrets.toSorted()).toEqual(WORDS);
    const game = playGuess(createGame({ rules, secret: 'sheep' }), 'slate');
    expect(parseGame(formatGame(game))).toEqual(game);
  });

  test.each([
    [{ secrets: [] }, 'invalid-rules', /secrets must be a list/],
    [{ secrets: 'crane' }, 'invalid-rules', /secrets must be a list/],
    [{ guesses: WORDS }, 'invalid-rules', /secrets must be a list/],
    [{ secrets: ['123', 456] }, 'unknown-symbol', /Line 2.*must be a string/],
    [{ secrets: WORDS, guesses: ['', 'cranes'] }, 'wrong-length', /Line 2: The guess "cranes"/],
    [{ secrets: WORDS, repeats: false }, 'repeated-symbol', /Line 2.*"sheep"/],
    [{ secrets: WORDS, leadingZero: 'never' }, 'invalid-rules', /lists alone/],
    [{ length: 9 }, 'invalid-rules', /from 2 to 8/],
    [{ length: 8, repeats: true }, 'too-large', /100000000 codes/],
  ])('%j is refused', (rules, code, message) => {
    expect(() => createRules(rules)).toThrow(refusal(code, message));
  });
});

describe('a list', () => {
  test.each([
    ['clean', formatCodeList(WORDS)],
    [
      'with a BOM, capitals, CRLF and blank lines',
      '\uFEFFCRANE\r\n\r\n Sheep\t\r\nslate\r\ntrace\r\n\r\n',
    ],
    ['with CR alone, out of order and with a word twice', 'trace\rslate\rsheep\rcrane\rslate'],
    ['from a spreadsheet', '"crane",,\n"sheep";\n,,\nslate,\ntrace,'],
    ['with a comment, in a code fence', '```text\n# my words\ncrane\nsheep\nslate\ntrace\n```'],
    ['with frequencies', 'crane\t120\nsheep\t80\nslate\t1.5e-3\ntrace\t2'],
    ['with a header', 'rank;words;count\n1;"crane";0,5\n2;sheep;4\n3;slate;3\n4;trace;2'],
    ['with remarks and a gap', 'word,n,kind\ncrane,5,bird\nsheep,NA\nslate,3,rock\ntrace,2'],
    ['in one row', 'crane, sheep,"slate",trace\n'],
    ['in JSON', `\uFEFF${JSON.stringify(WORDS, null, 2)}`],
    ['in Python', "['crane', 'sheep', 'slate', 'trace']"],
    ['in JavaScript', 'export const WORDS = ["crane", "sheep", "slate", "trace"];'],
    [
      'in JavaScript, a word to a line',
      "const words = [\n  'crane',\n'sheep',\n'slate',\n'trace'\n];",
    ],
    ['from Hunspell', '4\ncrane/MS\nsheep/M\tpo:noun\nslate\ntrace/12,7'],
    ['in full-width letters', 'ｃｒａｎｅ\nsheep\nslate\ntrace'],
  ])('%s is read', (_, text) => {
    expect(parseCodeList(text)).toEqual(WORDS);
  });

  test('with a stated length leaves out other lines, and tells of them', () => {
    const lines = [];
    const onLeftOut = (leftOut) => lines.push(...leftOut.map(({ line }) => line));
    const text = "cat\ncrane\nyo-yo\nox's\n\nsheep\nice cream";
    expect(parseCodeList(text, { length: 5 }, { onLeftOut })).toEqual(['crane', 'sheep']);
    expect(lines).toEqual([1, 3, 4, 7]);
    expect(() => parseCodeList(text, { length: 7 })).toThrow(/^Line 1: .*has length 3/);
    expect(() => parseCodeList('crane\ncr\uFFFDme', { length: 5 })).toThrow(/UTF-8/);
  });

  test('with several words to a line is refused, not cut down to its last line', () => {
    for (const text of ['crane sheep\nslate', '"crane", "sheep",\n"slate"']) {
      expect(() => parseCodeList(text, { length: 5 })).toThrow(/^Line 1: .* is not one code/);
    }
    expect(parseCodeList('apple sauce\ncrane\nsheep', { length: 5 })).toEqual(['crane', 'sheep']);
  });

  test('of digits is never taken for a table or a dictionary', () => {
    expect(parseCodeList('1,2,3')).toEqual(['123']);
    expect(parseCodeList('a 1 2\nb 3 4')).toEqual(['a12', 'b34']);
    const codes = ['10', '11', '12', '13', '14', '15', '16', '17', '18', '19', '1a'];
    expect(parseCodeList(formatCodeList(codes))).toEqual(codes);
  });

  test('keeps leading zeros, and takes named symbols', () => {
    expect(parseCodeList('0-1-2\n9 8 7')).toEqual(['012', '987']);
    expect(parseCodeList('Red, green\ngreen green', { symbols: ['red', 'green'] })).toEqual([
      'red green',
      'green green',
    ]);
  });

  test.each([
    ['crane\n\ncranes\nslate', 'wrong-length', /^Line 3: .*"cranes" has length 6/],
    ['Vocabulary\ncrane\nslate', 'wrong-length', /^Line 1: .*"Vocabulary"/],
    ['crane\tbird\nslate\trock', 'wrong-length', /^Line 1: "crane bird" is not one code/],
    ['1,noun,crane\n2,noun,slate\n3,noun,sheep', 'wrong-length', /^Line 1: .* is not one code/],
    ['{"crane": 12}', 'invalid-rules', /This JSON is not a plain list/],
    ['x-ray\nslat', 'wrong-length', /^Line 1: "x-ray" is not one code/],
    ['crane\ncr\uFFFDme', 'unknown-symbol', /^Line 2: .*U\+FFFD.*Save the list as UTF-8/],
    ['\n# nothing\n', 'invalid-rules', /at least one/],
  ])('%j is refused with its line', (text, code, message) => {
    expect(() => parseCodeList(text)).toThrow(refusal(code, message));
  });
});

test('formatCodeList refuses what is no list', () => {
  expect(() => formatCodeList('crane')).toThrow('codes must be a list');
});

describe('spelling', () => {
  const listOf = (text) => createRules({ secrets: parseCodeList(text.replaceAll(' ', '\n')) });

  test.each([
    ['kır kir sır', 'KIR', 'kır'],
    ['kır kir sır', 'KİR', 'kir'],
    ['kir sır', 'KIR', 'kir'],
    ['KIR KİR SIR', 'kır', 'kır'],
    ['KIR KİR SIR', 'KİR', 'kir'],
    ['φως πως σαν', 'πωσ', 'πως'],
    ['ΦΩΣ ΣΑΝ', 'ΦΩΣ', 'φως'],
    ['καλός κακός', 'ΚΑΛΟΣ', 'καλός'],
    ['Straße Brücke', 'STRASSE', 'straße'],
    ['काम नाम', 'काम', 'काम'],
  ])('in %s, %s is %s, also once saved', (list, typed, word) => {
    const game = playGuess(createGame({ rules: listOf(list), secret: word }), typed);
    expect(game).toMatchObject({ status: 'won', history: [{ guess: word }] });
    expect(listCandidates(game)).toEqual([word]);
    expect(parseGame(formatGame(game))).toEqual(game);
  });

  test('capitals that fit two words are refused', () => {
    expect(() => parseCode('ΠΟΤΕ', listOf('πότε ποτέ'))).toThrow('could be ποτέ or πότε');
  });

  test('one Turkish name does not change the I of other words', () => {
    const words = listCandidates(createPosition({ rules: { length: 3, symbols: 'abcdef' } }));
    expect(createRules({ secrets: [...words, 'İDA', 'INK'] }).secrets.slice(-2)).toEqual([
      'ida',
      'ink',
    ]);
  });

  test('an alphabet may have 255 letters, and a larger one is named as the cause', () => {
    const syllable = (index) => String.fromCharCode(0xac00 + 28 * index);
    const words = (count) => Array.from({ length: count }, (_, i) => syllable(i) + syllable(0));
    const rules = { secrets: words(255) };
    const last = rules.secrets[254];
    const position = addTurn(createPosition({ rules }), last, '1b0c');
    expect(suggest(position).remaining).toBe(254);
    expect(() => createRules({ secrets: words(256) })).toThrow(/^The list is written in 256/);
  });
});
