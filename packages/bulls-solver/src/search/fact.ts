/**
 * What is known of a value that a search looks for: a lower bound, and whether that bound is the
 * value itself. Both are packed in one integer, since a search remembers up to a million facts.
 */
export type Fact = number;

export function exactly(value: number): Fact {
  return value * 2 + 1;
}

export function atLeast(bound: number): Fact {
  return bound * 2;
}

export function isExact(fact: Fact): boolean {
  return (fact & 1) === 1;
}

export function boundOf(fact: Fact): number {
  return fact >> 1;
}
