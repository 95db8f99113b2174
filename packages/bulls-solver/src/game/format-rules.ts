import { checkKeys } from '../checks.js';
import { hashText } from '../rules/hash.js';
import { symbolsOfKey } from '../rules/lists.js';
import { createRules, listsOf, type Rules, type RulesOptions } from '../rules/rules.js';
import { joinSymbols } from '../rules/symbols.js';

/**
 * A name to keep statistics under, such as `4-of-10-repeats`. It never changes. Rules that differ only
 * in their guesses or the names of their symbols share it, unless a `label` such as `colours` tells them apart.
 */
export function formatRules(
  rules?: RulesOptions,
  options: { readonly label?: string } = {},
): string {
  checkKeys('options', options, ['label']);
  const checked = createRules(rules);
  const { length, symbols, repeats, leadingZero, feedback, secrets } = checked;
  return [
    secrets ? `list-${hashSecrets(checked)}` : `${length}-of-${symbols.length}`,
    options.label,
    repeats && !secrets && 'repeats',
    leadingZero !== 'allowed' && 'no-leading-zero',
    feedback === 'places' && 'places',
  ]
    .filter(Boolean)
    .join('-');
}

/** It goes by the symbols, so a word's own spelling does not change it. */
function hashSecrets(rules: Rules): string {
  const keys = [...(listsOf(rules)?.secret ?? [])].sort();
  const codes = keys.map((key) => joinSymbols(symbolsOfKey(key), rules.symbols));
  return hashText(codes.join('\n')).slice(0, 12);
}
