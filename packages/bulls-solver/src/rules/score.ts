import { readCode } from './code.js';
import { replyOfMarks, type Reply } from './reply.js';
import { createRules, type Rules, type RulesOptions } from './rules.js';

/** The reply that `secret` gives to `guess`. Each symbol of the secret is matched at most once. */
export function score(secret: string, guess: string, rules?: RulesOptions): Reply {
  const checked = createRules(rules);
  return scoreCodes(readCode(secret, checked, 'secret'), readCode(guess, checked), checked);
}

export function scoreCodes(
  secret: readonly number[],
  guess: readonly number[],
  rules: Rules,
): Reply {
  const { bulls, cows, places } = replyOfMarks(markPlaces(secret, guess));
  return rules.feedback === 'places' ? { bulls, cows, places } : { bulls, cows };
}

/** Exact matches come first. Then, from the left, a symbol is elsewhere while a copy is unmatched. */
export function markPlaces(secret: readonly number[], guess: readonly number[]): string[] {
  const unmatched = secret.filter((symbol, place) => symbol !== guess[place]);
  return guess.map((symbol, place) => {
    if (symbol === secret[place]) return 'g';
    if (!unmatched.includes(symbol)) return '-';
    unmatched.splice(unmatched.indexOf(symbol), 1);
    return 'y';
  });
}
