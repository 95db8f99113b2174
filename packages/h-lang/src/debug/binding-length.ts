// The length of an argument that is too long to show.
import type { TextForm } from '../run/bytecode.js';
import { ENTRY, LENGTH, SLOTS } from '../run/memory.js';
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

  function ofValue(value: number): number {
    if (value < 0) return String(-value).length;
    if (heap[value + LENGTH] >= 0) return heap[value + LENGTH];
    if (!known.has(value) && known.size < MAX_RECORDS) {
      // It takes its place at once, so that the limit bounds the depth too.
      known.set(value, NaN);
      known.set(value, ofText(blockForm(bytecode.listing[heap[value + ENTRY]].block), value));
    }
    return known.get(value) ?? NaN;
  }

  function ofText({ characters, mentions }: TextForm, scope: number): number {
    let length = characters;
    for (const [slot, count] of mentions.entries()) {
      if (count > 0) length += count * ofValue(heap[scope + SLOTS + slot]);
    }
    return length;
  }

  const length = ofText(form, record);
  return Number.isSafeInteger(length) ? { length } : {};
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
