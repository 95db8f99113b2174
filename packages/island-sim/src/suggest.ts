import { quote } from './error.js';

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}

/** How unlike two names are. One that contains what was typed is close: `weight` means `weightKg`. */
function cost(name: string, candidate: string): number {
  const [typed, known] = [name.slice(0, 64).toLowerCase(), candidate.toLowerCase()];
  const distance = editDistance(typed, known);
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
  const mend =
    cost(typed, guess) <= 2 ? `Did you mean "${guess}"?` : `It must be one of ${known.join(', ')}.`;
  return `Unknown ${kind} ${quote(name)}. ${mend}`;
}
