/** At most `count` items from all over a list, in order. Uneven steps miss its periodic patterns. */
export function spread<T>(items: ArrayLike<T>, count: number): ArrayLike<T> {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => {
    const start = Math.floor((i * items.length) / count);
    const end = Math.floor(((i + 1) * items.length) / count);
    return items[start + Math.floor(((i * 0.618034) % 1) * (end - start))];
  });
}
