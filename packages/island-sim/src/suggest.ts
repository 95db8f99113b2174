import leven from 'leven';
import { quote } from './error.js';
import { offer } from './messages.js';

function sortedLetters(text: string): string {
  return Array.from(text).sort().join('');
}

/** Whether `part` begins one of the words of a name such as `weightKg` or `all-dead`. */
function beginsWord(part: string, name: string): boolean {
  const words = name.split(/(?=[A-Z])|(?<=-)/);
  return words.some((_, i) => words.slice(i).join('').toLowerCase().startsWith(part));
}

/** How unlike a known name the typed one is, or Infinity if it is no likely typo for it. */
function unlikeness(typed: string, name: string): number {
  const known = name.toLowerCase();
  const distance = leven(typed, known);
  // `weight` stands for `weightKg`, and `foxes` for `fox`.
  const shortened = typed.length > 2 && beginsWord(typed, name);
  const inflected = known.length > 2 && typed.startsWith(known) && distance <= 2;
  if (shortened || inflected) return distance / 100;
  // Two swapped letters are one typo.
  const typos = distance === 2 && sortedLetters(typed) === sortedLetters(known) ? 1 : distance;
  return typos <= Math.max(typed.length, known.length) / 3 ? typos : Infinity;
}

/** The known name that `typed` is most likely a typo for, if there is one. */
export function nearMatch(typed: string, known: readonly string[]): string | undefined {
  const plain = typed.slice(0, 64).toLowerCase();
  const scores = known.map((name) => unlikeness(plain, name));
  const best = Math.min(...scores);
  return best === Infinity ? undefined : known[scores.indexOf(best)];
}

/** The values of a message about an unknown name. */
export function choices(
  typed: unknown,
  known: readonly string[],
): { known: readonly string[]; match: string | null } {
  return { known, match: (typeof typed === 'string' ? nearMatch(typed, known) : null) ?? null };
}

/** 'Unknown species "wlof". Did you mean "wolf"?' */
export function unknownName(kind: string, name: unknown, known: readonly string[]): string {
  return `Unknown ${kind} ${quote(name)}. ${offer(choices(name, known))}`;
}
