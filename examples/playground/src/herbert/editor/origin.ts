// Follows whether the text in the editor still descends from a borrowed program.
import { invertedEffects } from '@codemirror/commands';
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import type { Borrowed } from '../state/formats.js';

export const setOrigin = StateEffect.define<Borrowed | null>();

const originField = StateField.define<Borrowed | null>({
  create: () => null,
  update(origin, { effects, changes, newDoc }) {
    const restored = effects.findLast((effect) => effect.is(setOrigin));
    if (restored) return restored.value;
    if (origin === null || changes.empty) return origin;
    let kept = 0;
    changes.iterGaps((_before, _after, length) => (kept += length));
    const isFreshStart = kept === 0 || newDoc.toString().trim() === '';
    return isFreshStart ? null : origin;
  },
});

export function originOf(state: EditorState): Borrowed | null {
  return state.field(originField);
}

/** Emptying the editor, or typing over all of it, makes a fresh start. Undo takes that back too. */
export function trackOrigin(initial: Borrowed | null): Extension {
  return [
    originField.init(() => initial),
    invertedEffects.of(({ startState, state }) =>
      originOf(startState) === originOf(state) ? [] : [setOrigin.of(originOf(startState))],
    ),
  ];
}
