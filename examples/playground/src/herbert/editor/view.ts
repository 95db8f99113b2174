// Builds the CodeMirror view for one level, and keeps it and the page's state in step.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { Annotation, EditorState } from '@codemirror/state';
import { drawSelection, EditorView, keymap, placeholder } from '@codemirror/view';
import { effect, untracked } from '@preact/signals';
import { notify } from '../../shell/notices.js';
import { still } from '../state/player.js';
import { breakpoints, draft, parsed, problems } from '../state/program.js';
import { updateWork } from '../state/progress.js';
import { MAX_PROGRAM_LENGTH } from '../state/schemas.js';
import { puzzle } from '../state/session.js';
import { counted } from '../wording.js';
import {
  breakpointField,
  breakpointsFrom,
  setBreakpoints,
  toggleBreakpoint,
} from './breakpoints.js';
import { marks, showMoment, showProblems, showTokens } from './marks.js';

/** Marks a change that came from the stored draft. Writing it back could undo another tab's typing. */
const fromDraft = Annotation.define<true>();

const lengthLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.newDoc.length <= MAX_PROGRAM_LENGTH) return transaction;
  const text = `That was not added: a program can have at most ${counted(MAX_PROGRAM_LENGTH, 'character')}.`;
  notify({ topic: 'length', text });
  return [];
});

/** Left to itself, Chromium takes seconds to type over a selection of a thousand coloured tokens. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

function createState(id: string): EditorState {
  return EditorState.create({
    doc: draft.value,
    selection: { anchor: draft.value.length },
    extensions: [
      history(),
      drawSelection(),
      keymap.of([
        { key: 'F9', run: toggleBreakpoint },
        // Claimed here so that it adds no line. The page's own handler runs the program.
        { key: 'Mod-Enter', run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      placeholder('Type s, l and r…'),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Program', tabindex: '0' }),
      lengthLimit,
      typingOver,
      marks,
      breakpointsFrom(breakpoints.value),
      EditorView.updateListener.of(({ state, startState, docChanged, transactions }) => {
        if (transactions.some((transaction) => transaction.annotation(fromDraft))) return;
        const offsets = state.field(breakpointField);
        if (!docChanged && offsets === startState.field(breakpointField)) return;
        updateWork(id, { draft: state.doc.toString(), breakpoints: [...offsets] });
      }),
    ],
  });
}

/** Gives the view, and the function that takes it down again. */
export function mountEditor(parent: Element): [EditorView, () => void] {
  const { id } = puzzle.value;
  const view = new EditorView({ parent, state: createState(id) });
  // The level changes a moment before this view is taken down.
  const isMine = (): boolean => puzzle.value.id === id;

  const stopText = effect(() => {
    if (!isMine()) return;
    const [{ source, tokens }, found] = [parsed.value, problems.value];
    untracked(() => {
      const { doc } = view.state;
      if (source !== doc.toString()) {
        view.dispatch({
          changes: { from: 0, to: doc.length, insert: source },
          effects: setBreakpoints.of(breakpoints.value),
          annotations: [fromDraft.of(true), isolateHistory.of('full')],
        });
      }
      showTokens(view, tokens);
      showProblems(view, found);
    });
  });
  const stopMoment = still.subscribe((moment) => {
    showMoment(view, moment);
  });

  return [
    view,
    () => {
      stopText();
      stopMoment();
      view.destroy();
    },
  ];
}
