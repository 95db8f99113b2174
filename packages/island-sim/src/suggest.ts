import leven from 'leven';
import { quote } from './error.js';

/** How unlike two names are. One that contains what was typed is close: `weight` means `weightKg`. */
function cost(name: string, candidate: string): number {
  const typed = name.slice(0, 64).toLowerCase();
  const known = candidate.toLowerCase();
  const distance = leven(typed, known);
  return typed.length > 2 && known.includes(typed) ? distance / 100 : distance;
}

/** The known name most like `name`. */
export function nearest(name: string, known: readonly string[]): string {
  const costs = known.map((candidate) => cost(name, candidate));
  return known[costs.indexOf(Math.min(...costs))];
}

/** "Unknown species "wlof". Did you mean "wolf"?" If no name is close, it lists them all. */
export function unknownName(kind: string, name: unknown, known: readonly string[]): string {
  const typed = String(name);
  const guess = nearest(typed, known);
  const advice =
    cost(typed, guess) <= 2 ? `Did you mean "${guess}"?` : `It must be one of ${known.join(', ')}.`;
  return `Unknown ${kind} ${quote(name)}. ${advice}`;
}
