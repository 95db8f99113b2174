// What the page calls the rules, the formats and the programs from elsewhere.
import type { Dialect } from '@kit/h-lang';
import type { LevelFormat, Position, Rules } from '@kit/herbert-grid';

export const RULES = ['strict', 'classic', 'hoj'] as const satisfies Rules[];

export const RULE_NAMES: Readonly<Record<Rules, string>> = {
  strict: 'Strict',
  classic: 'Classic',
  hoj: 'HOJ',
};

export const RULE_NOTES: Readonly<Record<Rules, string>> = {
  strict: 'A gray pad ends the run.',
  classic: 'A gray pad releases all the white ones, and the run goes on.',
  hoj: 'As classic, with the stricter syntax and step count of Herbert Online Judge.',
};

export function dialectOf(rules: Rules): Dialect {
  return rules === 'hoj' ? 'hoj' : 'standard';
}

export const FORMAT_NAMES: Readonly<Record<LevelFormat, string>> = {
  uherbert: 'uHerbert',
  hoj: 'HOJ',
  'herbert-python': 'herbert-python',
};

/** The programs that come from elsewhere than the player. */
export const LENDER_NAMES = {
  link: 'the link’s program',
  solution: 'our solution',
  search: 'the search’s program',
} as const;

export function place({ x, y }: Position): string {
  return `row ${y + 1}, column ${x + 1}`;
}
