import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addTurn,
  createPosition,
  detectNotation,
  editReply,
  formatReply,
  MASTERMIND,
  parseReply,
  undoTurn,
} from '../src/index.js';
import { refusal } from './reference.js';

const read = (text, notation) => formatReply(parseReply(text, {}, { notation }));
const replies = ({ history }) =>
  history.map(({ reply }) => reply).map((reply) => formatReply(reply));
const indonesian = { bull: ['banteng', 'b'], cow: ['sapi', 's'] };

describe('with no notation named', () => {
  test.each([
    ['1S1B', '1b1c', 'sb'],
    ['3S', '3b0c', 'sb'],
    ['1 strike, 2 balls', '1b2c', 'sb'],
    ['1B 2S', '2b1c', 'sb'],
    ['1H2B', '1b2c', 'hb'],
    ['2 blow', '0b2c', 'hb'],
    ['1EAT 2BITE', '1b2c', 'eat-bite'],
    ['1E2B', '1b2c', 'eat-bite'],
    ['+--', '1b2c', 'plus-minus'],
    ['--', '0b2c', 'plus-minus'],
    ['+1 −2', '1b2c', 'plus-minus'],
    ['+', '1b0c', 'plus-minus'],
    ['AB', '1b1c', 'ab'],
    ['1A2B.', '1b2c', 'ab'],
    ['1A-2B', '1b2c', 'ab'],
    ['1EAT – 2BITE', '1b2c', 'eat-bite'],
    ['Bulls: 1 - Cows: 2', '1b2c', undefined],
    ['1b2c', '1b2c', 'bc'],
    ['Bulls: 1, Cows: 2', '1b2c', undefined],
    ['cows=2 bulls=1', '1b2c', undefined],
    ['(1,2)', '1b2c', undefined],
    ['[1, 2]', '1b2c', undefined],
    ['1-2', '1b2c', undefined],
    ['4 Bulls!', '4b0c', undefined],
    ['1 red 1 white', '1b1c', undefined],
    ['●○○', '1b2c', undefined],
    ['⚫️ ⚪️', '1b1c', undefined],
    ['X', '0b0c', undefined],
    ['-', '0b0c', undefined],
    ['BBBB', '4b0c', undefined],
  ])('%j is %s, and shows %s', (text, reply, notation) => {
    expect(read(text)).toBe(reply);
    expect(detectNotation(text)).toBe(notation);
  });

  test.each(['2B', '2B.', '2B,', '2 b!', '(2B)', 'two b', '2B;'])('%j is ambiguous', (text) => {
    expect(() => read(text)).toThrow(refusal('invalid-reply', /2b0c for bulls, or 0A2B for cows/));
  });

  test.each(['1S1H', '1A1S', '1 red 1 black', 'h', 'bulls', '1 bull 2', '+c', '11b'])(
    '%j is refused',
    (text) => {
      expect(() => read(text)).toThrow(refusal('invalid-reply', /is unclear\. Write bulls, then/));
    },
  );

  test('nobody is told to rewrite a reply that cannot happen', () => {
    expect(() => read('5b')).toThrow(refusal('impossible-reply', /only 4 symbols/));
  });

  test('a lone cow brings the note on repeats where symbols can repeat', () => {
    expect(() => parseReply('3b1c', MASTERMIND)).toThrow(/place by place/);
    expect(() => parseReply('3b1c')).toThrow(/no other place to go\.$/);
  });
});

describe('a named notation', () => {
  test.each([
    ['bc', '2B', '2b0c'],
    ['ab', '2B', '0b2c'],
    ['sb', '2B', '0b2c'],
    ['hb', '2B', '0b2c'],
    ['eat-bite', '2B', '0b2c'],
    ['ab', 'BBBB', '0b4c'],
    ['ab', '-', '0b0c'],
    ['ab', '1b2c', '1b2c'],
    ['plus-minus', '-', '0b1c'],
    ['plus-minus', '1-2', '1b2c'],
    [indonesian, '1 Banteng, 2 sapi', '1b2c'],
    [indonesian, '1b2s', '1b2c'],
    [indonesian, '2 sapi', '0b2c'],
    [indonesian, 'bss', '1b2c'],
    [{ bull: 'x', cow: 'o' }, 'X', '1b0c'],
    [{ bull: '!', cow: '.' }, '!..', '1b2c'],
    [{ bull: 'bien placé', cow: 'mal placé' }, '1 bien placé 2 mal placé', '1b2c'],
  ])('%j reads %j as %s', (notation, text, reply) => {
    expect(read(text, notation)).toBe(reply);
  });

  const written = [
    ['bc', '1b2c'],
    ['ab', '1A2B'],
    ['sb', '1S2B'],
    ['hb', '1H2B'],
    ['eat-bite', '1EAT 2BITE'],
    ['plus-minus', '+--'],
    [indonesian, '1 banteng 2 sapi'],
    [{ bull: '🐂', cow: '🐄' }, '🐂🐄🐄'],
    [{ bull: 'Бык', cow: 'Корова' }, '1 Бык 2 Корова'],
  ];

  test.each(written)('%j writes %j, and reads all that it writes', (notation, text) => {
    expect(formatReply({ bulls: 1, cows: 2 }, { notation })).toBe(text);
    const possible = fc
      .record({ bulls: fc.nat(4), cows: fc.nat(4) }, { noNullPrototype: true })
      .filter(({ bulls, cows }) => bulls + cows <= 4 && !(bulls === 3 && cows === 1));
    fc.assert(
      fc.property(possible, (reply) => {
        expect(parseReply(formatReply(reply, { notation }), {}, { notation })).toEqual(reply);
      }),
    );
  });

  test('a refusal shows an example in it', () => {
    expect(() => read('what', indonesian)).toThrow(/1 banteng 2 sapi or 1 2/);
  });

  test.each(['AB', null, { bull: 'x' }, { bull: 'x', cow: 'X' }, { bull: '1', cow: '' }])(
    '%j is no notation',
    (notation) => {
      expect(() => read('1 2', notation)).toThrow(refusal('invalid-argument', /bc, ab, sb/));
    },
  );
});

describe('a game keeps to one notation', () => {
  const game = (...typed) =>
    createPosition({ history: typed.map((reply) => ({ guess: '0123', reply })) });

  test.each([
    [
      ['AB', 'BB'],
      ['1b1c', '0b2c'],
    ],
    [
      ['BB', 'AB'],
      ['0b2c', '1b1c'],
    ],
    [
      ['1A0B', 'BBBB'],
      ['1b0c', '0b4c'],
    ],
    [
      ['1S1B', '2B'],
      ['1b1c', '0b2c'],
    ],
    [
      ['+-', '-'],
      ['1b1c', '0b1c'],
    ],
    [
      ['bc', 'bb', '-'],
      ['1b1c', '2b0c', '0b0c'],
    ],
  ])('%j is %j', (typed, meant) => {
    expect(replies(game(...typed))).toEqual(meant);
  });

  test('from turn to turn, through JSON, an undo and an edit', () => {
    const first = JSON.parse(JSON.stringify(addTurn(createPosition(), '0123', 'AB')));
    const second = addTurn(undoTurn(addTurn(first, '4567', '0')), '4567', 'BB');
    expect(replies(second)).toEqual(['1b1c', '0b2c']);
    expect(replies(editReply(second, 2, 'B'))).toEqual(['1b1c', '0b1c']);
  });

  test('that it was given', () => {
    const start = createPosition({ notation: indonesian });
    expect(replies(addTurn(addTurn(start, '0123', '1 sapi'), '4567', '2b'))).toEqual([
      '0b1c',
      '2b0c',
    ]);
  });
});

test('R and W are the red and white pegs of Mastermind', () => {
  expect(['RW', 'R', 'rrww', '1r 2w'].map((text) => read(text))).toEqual([
    '1b1c',
    '1b0c',
    '2b2c',
    '1b2c',
  ]);
  expect(() => read('RB')).toThrow(refusal('invalid-reply', /unclear/));
});

test('a notation that shows in one turn settles the turns before it and after it', () => {
  const play = (...typed) =>
    replies(typed.reduce((position, reply) => addTurn(position, '0123', reply), createPosition()));
  expect(play('1A1B', 'BB', '2B')).toEqual(['1b1c', '0b2c', '0b2c']);
  expect(play('-', '+-')).toEqual(['0b1c', '1b1c']);
});
