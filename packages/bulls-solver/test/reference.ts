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
  rules.secrets
    ? [...new Set(rules.secrets)].sort()
    : allCodes(rules).filter(
        (code) => (rules.leadingZero ?? 'allowed') === 'allowed' || code[0] !== '0',
      );
export const guessesOf = (rules) =>
  rules.secrets
    ? [...new Set([...rules.secrets, ...(rules.guesses ?? [])])].sort()
    : allCodes({ ...rules, repeats: rules.repeats || rules.guessRepeats }).filter(
        (code) => rules.leadingZero !== 'never' || code[0] !== '0',
      );

export function replyOf(secret, guess) {
  let bulls = 0;
  let unmatched = secret;
  for (let place = 0; place < guess.length; place++) {
    if (secret[place] === guess[place]) bulls++;
    unmatched = unmatched.replace(guess[place], '');
  }
  return `${bulls}b${secret.length - unmatched.length - bulls}c`;
}

/** A copy of a symbol is elsewhere if the secret has more spare ones than the guess has before it. */
export function marksOf(secret, guess) {
  const spare = (code, symbol, end) =>
    [...code.slice(0, end)].filter(
      (each, place) => each === symbol && secret[place] !== guess[place],
    ).length;
  return [...guess]
    .map((symbol, place) => {
      if (secret[place] === symbol) return 'g';
      return spare(secret, symbol) > spare(guess, symbol, place) ? 'y' : '-';
    })
    .join('');
}

export const scorerOf = (rules) => (rules.feedback === 'places' ? marksOf : replyOf);

export const fitting = (rules, history) =>
  secretsOf(rules).filter((secret) =>
    history.every((turn) => scorerOf(rules)(secret, turn.guess) === turn.reply),
  );

export function partsOf(secrets, guess, reply = replyOf) {
  const parts = new Map();
  for (const secret of secrets) {
    const key = reply(secret, guess);
    if (parts.has(key)) parts.get(key).push(secret);
    else parts.set(key, [secret]);
  }
  return [...parts.values()];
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
    2 * measures[strategy](partsOf(secrets, guess, scorerOf(rules)).map((part) => part.length)) +
    (secrets.includes(guess) ? 0 : 1);
  const guesses = guessesOf(rules);
  const costs = guesses.map(cost);
  return guesses[costs.indexOf(Math.min(...costs))];
}

/** A scorer that looks its answers up. */
function tabulate(codes, reply) {
  const row = (guess) => new Map(codes.map((secret) => [secret, reply(secret, guess)]));
  const table = new Map(codes.map((guess) => [guess, row(guess)]));
  return (secret, guess) => table.get(guess).get(secret);
}

/** Exhaustive search, with no bound and no symmetry. */
export function perfectPlay(rules) {
  const guesses = guessesOf(rules);
  const reply = tabulate(guesses, scorerOf(rules));
  const known = new Map();
  const totalAfter = (secrets, guess, depth = Infinity) => {
    const parts = partsOf(secrets, guess, reply).filter((part) => part[0] !== guess);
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

/** Small rules in which a guess may repeat a symbol. */
const guessRepeatRules = (maxCodes) =>
  smallRules(maxCodes)
    .filter(({ length, symbols }) => length <= symbols && symbols ** length <= maxCodes)
    .map((rules) => ({ ...rules, repeats: false, guessRepeats: true }));

/** Rules that list at most `maxCodes` codes, of up to eight places. */
export const listedRules = (maxCodes) =>
  fc
    .tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 7 }))
    .chain(([length, symbols]) => {
      const digit = fc.nat({ max: symbols - 1 });
      const code = fc
        .array(digit, { minLength: length, maxLength: length })
        .map((digits) => digits.join(''));
      const list = fc.array(code, {
        minLength: 1,
        maxLength: Math.floor(maxCodes / 2),
        size: 'max',
      });
      return fc
        .record({ secrets: list, guesses: list }, { requiredKeys: ['secrets'] })
        .map((lists) => ({ length, symbols, ...lists }));
    });

/** Small rules of every kind. */
export const anyRules = (maxCodes) =>
  fc.oneof(
    { arbitrary: smallRules(maxCodes), weight: 3 },
    { arbitrary: guessRepeatRules(maxCodes), weight: 1 },
    { arbitrary: listedRules(maxCodes), weight: 2 },
  );

/** An honest game that is not yet won. */
export const openGames = (maxCodes, maxTurns = 3, rulesOf = smallRules) =>
  fc
    .tuple(rulesOf(maxCodes), fc.nat(), fc.array(fc.nat(), { maxLength: maxTurns }))
    .map(([rules, pick, picks]) => {
      const [secrets, guesses] = [secretsOf(rules), guessesOf(rules)];
      const secret = secrets[pick % secrets.length];
      const history = picks
        .map((index) => guesses[index % guesses.length])
        .filter((guess) => guess !== secret)
        .map((guess) => ({ guess, reply: scorerOf(rules)(secret, guess) }));
      return { rules, secret, history };
    });

/** Matches a `BullsError`, for `toThrow`. */
export const refusal = (code, message = /./) =>
  expect.objectContaining({ name: 'BullsError', code, message: expect.stringMatching(message) });

/**
 * Exhaustive search under a limit: the most wins, and then the fewest guesses, of which a lost game
 * counts all that it was allowed.
 */
export function bestInTime(guesses, scorer = replyOf) {
  const reply = tabulate(guesses, scorer);
  const known = new Map();
  const after = (secrets, guess, depth) => {
    const parts = partsOf(secrets, guess, reply).filter((part) => part[0] !== guess);
    const results = parts.map((part) => best(part, depth - 1));
    return {
      won: sum(results.map(({ won }) => won)) + (secrets.includes(guess) ? 1 : 0),
      total: secrets.length + sum(results.map(({ total }) => total)),
    };
  };
  const best = (secrets, depth) => {
    if (depth === 0) return { won: 0, total: 0 };
    if (secrets.length === 1 || depth === 1) return { won: 1, total: secrets.length };
    const key = `${depth} ${secrets}`;
    if (!known.has(key)) {
      const results = guesses.map((guess) => after(secrets, guess, depth));
      known.set(key, results.sort((a, b) => b.won - a.won || a.total - b.total)[0]);
    }
    return known.get(key);
  };
  return { best, after };
}
