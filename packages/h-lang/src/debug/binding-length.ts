// The length of an argument that is too long to show.
import type { TextForm } from '../run/bytecode.js';
import { EMPTY, ENTRY, LENGTH, SLOTS } from '../run/memory.js';
import type { Run } from '../run/state.js';
import { blockForm } from '../run/text-length.js';
import type { Binding, Frame } from '../run/types.js';

/** Code with calls in it is measured a record at a time, and may be millions of records deep. */
const MAX_RECORDS = 2000;

/** The length of a text whose parameters are in `record`, or nothing if it is past measuring. */
export function measureCode(
  { bytecode, memory: { heap } }: Run,
  form: TextForm,
  record: number,
): Pick<Binding, 'length'> {
  const known = new Map<number, number>();

  function ofValue(value: number): number | undefined {
    if (value < 0) return String(-value).length;
    return heap[value + LENGTH] >= 0 ? heap[value + LENGTH] : known.get(value);
  }

  // Depth first, on a stack of our own, since arguments nest too deep for JavaScript's.
  const open = [{ form, record }];
  while (open.length + known.size <= MAX_RECORDS) {
    const top = open[open.length - 1];
    const { characters, mentions } = top.form;
    const values = mentions.map((count, slot) => (count ? heap[top.record + SLOTS + slot] : EMPTY));
    const unknown = values.find((value) => ofValue(value) === undefined);
    if (unknown !== undefined) {
      const { block } = bytecode.listing[heap[unknown + ENTRY]];
      open.push({ form: blockForm(block), record: unknown });
      continue;
    }
    const length = values.reduce(
      (sum, value, slot) => sum + mentions[slot] * (ofValue(value) ?? 0),
      characters,
    );
    if (!Number.isSafeInteger(length)) break;
    open.pop();
    if (open.length === 0) return { length };
    known.set(top.record, length);
  }
  return {};
}

export function isCut(value: Binding['value']): boolean {
  return typeof value === 'string' && value.includes('…');
}

/** A frame whose arguments have their lengths where they are cut off. `record` is the frame's. */
export function withLengths(run: Run, frame: Frame, record: number): Frame {
  const args = frame.args.map((binding) => {
    if (!isCut(binding.value)) return binding;
    const mentions = frame.args.map((other) => Number(other === binding));
    return { ...binding, ...measureCode(run, { characters: 0, mentions }, record) };
  });
  return { ...frame, args };
}
