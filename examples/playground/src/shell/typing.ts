import type { ChangeDesc } from '@codemirror/state';

/** What a change did to the text of an editor. */
export function editOf(changes: ChangeDesc): { adds: boolean; removes: boolean } {
  let kept = 0;
  changes.iterGaps((_before, _after, length) => (kept += length));
  return { adds: kept < changes.newLength, removes: kept < changes.length };
}
