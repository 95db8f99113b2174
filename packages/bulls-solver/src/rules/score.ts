import { readCode } from './code.js';
import type { Reply } from './reply.js';
import { createRules, type RulesOptions } from './rules.js';

/** The reply that `secret` gives to `guess`. Each symbol of the secret is matched at most once. */
export function score(secret: string, guess: string, rules?: RulesOptions): Reply {
  const checked = createRules(rules);
  const unmatched = readCode(secret, checked, 'secret');
  const tried = readCode(guess, checked);
  const bulls = tried.filter((symbol, place) => symbol === unmatched[place]).length;
  for (const symbol of tried) {
    if (unmatched.includes(symbol)) unmatched.splice(unmatched.indexOf(symbol), 1);
  }
  return { bulls, cows: tried.length - unmatched.length - bulls };
}
