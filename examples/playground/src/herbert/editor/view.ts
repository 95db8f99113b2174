// Builds the CodeMirror view for one level, and keeps it and the page's state in step.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { drawSelection, EditorView, keymap, placeholder } from '@codemirror/view';
import type { Span } from '@kit/h-lang';
import {
  getBreakpoints,
  hBreakpoints,
  hLanguage,
  setBreakpoints,
  showStack,
} from '@kit/h-lang/codemirror';
import { effect, untracked } from '@preact/signals';
import { notify } from '../../shell/notices.js';
import { still } from '../state/player.js';
import { breakpoints, dialect, draft } from '../state/program.js';
import { updateWork } from '../state/progress.js';
import { MAX_PROGRAM_LENGTH } from '../state/schemas.js';
import { puzzle } from '../state/session.js';
import { counted } from '../wording.js';

const language = new Compartment();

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

function storedBreakpoints(): Span[] {
  return breakpoints.value.map((start) => ({ start, end: start + 1 }));
}

function createState(id: string): EditorState {
  return EditorState.create({
    doc: draft.value,
    selection: { anchor: draft.value.length },
    extensions: [
      history(),
      drawSelection(),
      keymap.of([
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
      language.of(hLanguage({ dialect: dialect.value })),
      hBreakpoints(storedBreakpoints()),
      EditorView.updateListener.of(({ state, startState, docChanged, transactions }) => {
        if (transactions.some((transaction) => transaction.annotation(fromDraft))) return;
        const spans = getBreakpoints(state);
        if (!docChanged && spans === getBreakpoints(startState)) return;
        updateWork(id, {
          draft: state.doc.toString(),
          breakpoints: spans.map(({ start }) => start),
        });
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
    const source = draft.value;
    const spans = storedBreakpoints();
    untracked(() => {
      const { doc } = view.state;
      const sameText = source === doc.toString();
      if (sameText && JSON.stringify(spans) === JSON.stringify(getBreakpoints(view.state))) return;
      view.dispatch({
        changes: sameText ? [] : { from: 0, to: doc.length, insert: source },
        effects: setBreakpoints.of(spans),
        annotations: [fromDraft.of(true), isolateHistory.of('full')],
      });
    });
  });
  const stopDialect = dialect.subscribe((name) => {
    view.dispatch({ effects: language.reconfigure(hLanguage({ dialect: name })) });
  });
  const stopMoment = still.subscribe((moment) => {
    view.dispatch({ effects: showStack.of(moment?.stack ?? []) });
  });

  return [
    view,
    () => {
      stopText();
      stopDialect();
      stopMoment();
      view.destroy();
    },
  ];
}
