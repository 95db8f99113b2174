/** Its multiples fall evenly between whole numbers, and never in a repeating pattern. */
const GOLDEN_RATIO = 0.618;

/**
 * At most `count` items from all over a list, in order. The steps are uneven, because a sorted list
 * of codes is periodic, and even steps could meet the same last symbol every time.
 */
export function sampleOf<T>(items: readonly T[], count: number): readonly T[] {
  const step = items.length / count;
  if (step <= 1) return items;
  return Array.from({ length: count }, (_, index) => {
    const jitter = ((index * GOLDEN_RATIO) % 1) * (step - 1);
    return items[Math.floor(index * step + jitter)];
  });
}
