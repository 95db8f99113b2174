import type { LevelFormat, Position } from '@kit/herbert-grid';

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
