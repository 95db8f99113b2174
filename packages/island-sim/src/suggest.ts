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

/** The known name most like `name`. One that contains it wins: `weight` means `weightKg`. */
export function nearest(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 64).toLowerCase();
  const costs = known.map((candidate) => {
    const lower = candidate.toLowerCase();
    const distance = editDistance(typed, lower);
    return typed.length > 2 && lower.includes(typed) ? distance / 100 : distance;
  });
  return known[costs.indexOf(Math.min(...costs))];
}

/** "Unknown species "wlof". Did you mean "wolf"?" */
export function unknownName(kind: string, name: unknown, known: readonly string[]): string {
  return `Unknown ${kind} ${quote(name)}. Did you mean "${nearest(String(name), known)}"?`;
}
