import { StateEffect, StateField, type StateEffectType } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Frame } from '../run/types.js';

/** An effect that marks where a run is: give it `machine.stack()`, or `[]` for nowhere. An edit clears it. */
export const showStack: StateEffectType<readonly Frame[]> = StateEffect.define();

const running = Decoration.mark({ class: 'h-running' });
const calling = Decoration.mark({ class: 'h-calling' });

/** The innermost statement is marked whole, and each that led to it by its first letter. */
function mark(frames: readonly Frame[], length: number): DecorationSet {
  const spans = frames
    .map(({ span }) => span)
    .filter(({ start, end }) => start < end && end <= length);
  const callers = new Set(spans.slice(1).map(({ start }) => start));
  const marks = [
    ...spans.slice(0, 1).map(({ start, end }) => running.range(start, end)),
    ...Array.from(callers, (start) => calling.range(start, start + 1)),
  ];
  return Decoration.set(marks, true);
}

export const runningMarks = [
  StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, docChanged, newDoc }) {
      const frames = effects.findLast((effect) => effect.is(showStack))?.value;
      if (frames) return mark(frames, newDoc.length);
      return docChanged ? Decoration.none : marks;
    },
    provide: (field) => EditorView.decorations.from(field),
  }),
  EditorView.baseTheme({
    '.h-calling': { boxShadow: '0 2px #d97706' },
    '&light .h-running': { backgroundColor: '#fde68a' },
    '&dark .h-running': { backgroundColor: '#713f12' },
  }),
];
