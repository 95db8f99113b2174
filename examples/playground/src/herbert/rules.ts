// The three sets of rules.
import type { Dialect } from '@kit/h-lang';
import type { Rules } from '@kit/herbert-grid';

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
