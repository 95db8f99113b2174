// Stored data names rules by these hashes, so they must never change.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { memoize } from '../memoize.js';
import { listsOf, type Rules } from './rules.js';

/** The first 128 bits of a text's SHA-256, in hexadecimal. */
export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);
}

/** A hash of the symbols, the secrets and the guesses, whatever the order of their files. */
export const hashLists = /* @__PURE__ */ memoize((rules: Rules): string => {
  const lists = listsOf(rules);
  const guesses = [...(lists?.guess.keys() ?? [])];
  const secrets = guesses.filter((key) => lists?.secret.has(key));
  return hashText(
    JSON.stringify([rules.symbols, rules.length, secrets.join(''), guesses.join('')]),
  );
});
