import leven from 'leven';
import { quote } from './error.js';

function sortedLetters(text: string): string {
  return Array.from(text).sort().join('');
}

/** Whether `part` begins one of the words of a name such as `weightKg` or `all-dead`. */
function beginsWord(part: string, name: string): boolean {
  const words = name.split(/(?=[A-Z])|(?<=-)/);
  return words.some((_, i) => words.slice(i).join('').toLowerCase().startsWith(part));
}

/** How unlike a known name the typed one is, or Infinity if it is no likely slip for it. */
function unlikeness(typed: string, name: string): number {
  const known = name.toLowerCase();
  const distance = leven(typed, known);
  // `weight` stands for `weightKg`, and `foxes` for `fox`.
  const shortened = typed.length > 2 && beginsWord(typed, name);
  const inflected = known.length > 2 && typed.startsWith(known) && distance <= 2;
  if (shortened || inflected) return distance / 100;
  // Two swapped letters are one slip.
  const slips = distance === 2 && sortedLetters(typed) === sortedLetters(known) ? 1 : distance;
  return slips <= Math.max(typed.length, known.length) / 3 ? slips : Infinity;
}

/** The known name that `typed` is most likely a slip for, if there is one. */
export function nearMatch(typed: string, known: readonly string[]): string | undefined {
  const plain = typed.slice(0, 64).toLowerCase();
  const scores = known.map((name) => unlikeness(plain, name));
  const best = Math.min(...scores);
  return best === Infinity ? undefined : known[scores.indexOf(best)];
}

/** 'Did you mean "wolf"?', or the whole list if no name is near. */
export function suggest(typed: unknown, known: readonly string[]): string {
  const match = typeof typed === 'string' ? nearMatch(typed, known) : undefined;
  return match ? `Did you mean "${match}"?` : `It must be one of ${known.join(', ')}.`;
}

/** 'Unknown species "wlof". Did you mean "wolf"?' */
export function unknownName(kind: string, name: unknown, known: readonly string[]): string {
  return `Unknown ${kind} ${quote(name)}. ${suggest(name, known)}`;
}
