// Usage: fuzz [SECONDS_PER_PARSER] [SEED]
// Each input must give a result that reads back the same, or a BullsError.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  formatGame,
  formatStatistics,
  giveUp,
  parseGame,
  parseStatistics,
  summarizeStatistics,
} from '../src/game/index.js';
import {
  BullsError,
  createRules,
  formatCode,
  formatReply,
  parseCode,
  parseReply,
  type Rules,
} from '../src/index.js';

const [seconds = 20, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);

/** What `read` gives, or nothing if it refuses in the proper way. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    if (/[\p{Cc}\p{Bidi_C}]/u.test(error.message))
      throw new Error('A message is not plain text.', { cause: error });
    return undefined;
  }
}

function fuzz<T>(name: string, inputs: fc.Arbitrary<T>, isAccepted: (input: T) => boolean): void {
  let accepted = 0;
  const property = fc.property(inputs, (input) => {
    if (isAccepted(input)) accepted++;
  });
  const end = Date.now() + 1000 * seconds;
  let runs = 0;
  for (; Date.now() < end; runs += 200) fc.assert(property, { numRuns: 200, seed: seed + runs });
  console.log(`${name}: ${runs} inputs, ${accepted} accepted, no fault`);
}

const anyText = fc.string({ unit: 'binary', maxLength: 4 });
const textOf = (pieces: string): fc.Arbitrary<string> =>
  fc
    .array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...pieces.split('|')) }, anyText), {
      maxLength: 7,
    })
    .map((list) => list.join(''));

/** A valid sample with a value swapped, or its bytes damaged. */
function damaged(...fixtures: string[]): fc.Arbitrary<string | Uint8Array> {
  const samples = fc.constantFrom(
    ...fixtures.map((name) =>
      readFileSync(new URL(`../test/fixtures/${name}.json`, import.meta.url)),
    ),
  );
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(40),
    textOf('0|1|2|3|daily|lost|won|dodging|2027-01-01'),
  );
  const swapped = fc.tuple(samples, fc.nat(70), values).map(([sample, target, value]) => {
    let seen = 0;
    return JSON.stringify(JSON.parse(sample.toString()), (_, old: unknown) =>
      seen++ === target ? value : old,
    );
  });
  const spliced = fc
    .tuple(samples, fc.nat(450), fc.nat(3), fc.uint8Array({ maxLength: 3 }))
    .map(([sample, at, cut, bytes]) =>
      Buffer.concat([sample.subarray(0, at), bytes, sample.subarray(at + cut)]),
    );
  return fc.oneof(swapped, spliced, fc.uint8Array());
}

console.log(`Seed ${seed}`);

const replyText = textOf(
  '0|1|2|4|9|１|b|c|A|B|w| |/|,|-|bull|cows|black|white|and|no|two|none|win',
);
fuzz('replies', replyText, (text) => {
  const reply = attempt(() => parseReply(text));
  if (reply) deepStrictEqual(parseReply(formatReply(reply)), reply);
  return reply !== undefined;
});

const PIECES = '0|1|2|a|A|ab|red|①|⑩|Σ|ß|İ|ㄱ|ㅏ|e|\u0301|❤️|🔴|👨‍👩‍👧|🇺|🇦| |,';
const anyRules = fc.record({
  length: fc.integer({ min: 2, max: 3 }),
  symbols: fc.oneof(
    fc.nat(40),
    textOf(PIECES),
    fc.array(fc.oneof(fc.constantFrom(...PIECES.split('|')), anyText), { maxLength: 5 }),
  ),
  repeats: fc.boolean(),
});
function checkCode(symbols: string[], rules: Rules): void {
  deepStrictEqual(parseCode(formatCode(symbols, rules), rules), symbols);
}
fuzz('rules and codes', fc.tuple(anyRules, textOf(PIECES)), ([options, text]) => {
  const rules = attempt(() => createRules(options));
  if (!rules) return false;
  if (rules.symbols.length >= rules.length) checkCode(rules.symbols.slice(-rules.length), rules);
  const symbols = attempt(() => parseCode(text, rules));
  if (symbols) checkCode(symbols, rules);
  return true;
});

fuzz('saved games', damaged('game-v1', 'dodging-game-v1'), (input) => {
  const game = attempt(() => parseGame(input));
  if (!game) return false;
  deepStrictEqual(parseGame(formatGame(game)), game);
  if (game.status === 'playing') formatGame(giveUp(game));
  return true;
});

fuzz('statistics', damaged('statistics-v1'), (input) => {
  const statistics = attempt(() => parseStatistics(input));
  if (!statistics) return false;
  deepStrictEqual(parseStatistics(formatStatistics(statistics)), statistics);
  summarizeStatistics(statistics, '2027-01-03');
  return true;
});
