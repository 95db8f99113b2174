// Values that a program written against version 1.0 builds itself, and callbacks that it calls.
import type { Reason } from '@kit/bulls-solver';
import type { Hint, MarkVerdict, Remark } from '@kit/bulls-solver/coach';
import { parseLevel, type Level, type ParseLevelOptions } from '@kit/herbert-grid';

export const reason: Reason = { kind: 'certain', rival: null, text: 'Only one is left.' };
export const hint: Hint = { kind: 'count', remaining: 3, text: 'Three are left.' };
export const remark: Remark = { kind: 'best', text: 'Well played.' };
export const verdict: MarkVerdict = {
  mark: { kind: 'in', symbol: '1' },
  verdict: 'proven',
  chance: 1,
  text: 'Right.',
};

export function parseFile(name: string, text: string, { onWarning }: ParseLevelOptions): Level {
  return parseLevel(text, { onWarning: (message) => onWarning?.(`${name}: ${message}`) });
}
