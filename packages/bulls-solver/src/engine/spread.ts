/** At most `count` items from all over a list, in order. Uneven steps miss its periodic patterns. */
export function spread<T>(items: readonly T[], count: number): readonly T[] {
  const step = items.length / count;
  if (step <= 1) return items;
  return Array.from(
    { length: count },
    (_, i) => items[Math.floor(i * step + ((i * 0.618) % 1) * (step - 1))],
  );
}
