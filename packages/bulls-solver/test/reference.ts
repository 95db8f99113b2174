// The plainest code that could do each job, on strings of 0-9a-z, to test the engine against.
import fc from 'fast-check';
import { expect } from 'vitest';

export function allCodes({ length = 4, symbols = 10, repeats = false }) {
  let codes = [''];
  for (let place = 0; place < length; place++) {
    codes = codes.flatMap((code) =>
      Array.from({ length: symbols }, (_, symbol) => symbol.toString(36))
        .filter((symbol) => repeats || !code.includes(symbol))
        .map((symbol) => code + symbol),
    );
  }
  return codes;
}

export const secretsOf = (rules) =>
  allCodes(rules).filter(
    (code) => (rules.leadingZero ?? 'allowed') === 'allowed' || code[0] !== '0',
  );
export const guessesOf = (rules) =>
  allCodes(rules).filter((code) => rules.leadingZero !== 'never' || code[0] !== '0');

export function replyOf(secret, guess) {
  const uses = (code, symbol) => code.split(symbol).length - 1;
  const bulls = [...guess].filter((symbol, place) => secret[place] === symbol).length;
  let shared = 0;
  for (const symbol of new Set(guess))
    shared += Math.min(uses(secret, symbol), uses(guess, symbol));
  return `${bulls}b${shared - bulls}c`;
}

export const fitting = (rules, history) =>
  secretsOf(rules).filter((secret) =>
    history.every((turn) => replyOf(secret, turn.guess) === turn.reply),
  );

export function partsOf(secrets, guess, reply = replyOf) {
  const parts = {};
  for (const secret of secrets) (parts[reply(secret, guess)] ??= []).push(secret);
  return Object.values(parts);
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export const measures = {
  'expected-size': (sizes) => sum(sizes.map((size) => size * size)),
  entropy: (sizes) => Math.round(1e6 * sum(sizes.map((size) => size * Math.log2(size)))),
  minimax: (sizes) => Math.max(...sizes),
  'most-parts': (sizes) => -sizes.length,
};

export function greedyGuess(rules, secrets, strategy) {
  const cost = (guess) =>
    2 * measures[strategy](partsOf(secrets, guess).map((part) => part.length)) +
    (secrets.includes(guess) ? 0 : 1);
  const guesses = guessesOf(rules);
  const costs = guesses.map(cost);
  return guesses[costs.indexOf(Math.min(...costs))];
}

/** Exhaustive search, with no bound and no symmetry. */
export function perfectPlay(rules) {
  const guesses = guessesOf(rules);
  const replies = new Map(
    guesses.map((guess) => [
      guess,
      new Map(guesses.map((secret) => [secret, replyOf(secret, guess)])),
    ]),
  );
  const known = new Map();
  const totalAfter = (secrets, guess, depth = Infinity) => {
    const parts = partsOf(secrets, guess, (secret) => replies.get(guess).get(secret)).filter(
      (part) => part[0] !== guess,
    );
    if (parts[0]?.length === secrets.length) return Infinity;
    return secrets.length + sum(parts.map((part) => total(part, depth - 1)));
  };
  const total = (secrets, depth = Infinity) => {
    if (secrets.length <= 2 || depth === 0)
      return depth < secrets.length ? Infinity : 2 * secrets.length - 1;
    const key = `${depth} ${secrets}`;
    if (!known.has(key))
      known.set(key, Math.min(...guesses.map((guess) => totalAfter(secrets, guess, depth))));
    return known.get(key);
  };
  return { total, totalAfter };
}

/** Rules with at most `maxCodes` codes. */
export const smallRules = (maxCodes) =>
  fc
    .record({
      length: fc.integer({ min: 2, max: 6 }),
      symbols: fc.integer({ min: 2, max: 9 }),
      repeats: fc.boolean(),
      leadingZero: fc.constantFrom('allowed', 'allowed', 'guesses-only', 'never'),
    })
    .filter(({ length, symbols, repeats }) => {
      let codes = 1;
      for (let place = 0; place < length; place++) codes *= repeats ? symbols : symbols - place;
      return codes > 0 && codes <= maxCodes;
    });

/** An honest game that is not yet won. */
export const openGames = (maxCodes, maxTurns = 3) =>
  fc
    .tuple(smallRules(maxCodes), fc.nat(), fc.array(fc.nat(), { maxLength: maxTurns }))
    .map(([rules, pick, picks]) => {
      const [secrets, guesses] = [secretsOf(rules), guessesOf(rules)];
      const secret = secrets[pick % secrets.length];
      const history = picks
        .map((index) => guesses[index % guesses.length])
        .filter((guess) => guess !== secret)
        .map((guess) => ({ guess, reply: replyOf(secret, guess) }));
      return { rules, secret, history };
    });

/** Matches a `BullsError`, for `toThrow`. */
export const refusal = (code, message = /./) =>
  expect.objectContaining({ name: 'BullsError', code, message: expect.stringMatching(message) });
