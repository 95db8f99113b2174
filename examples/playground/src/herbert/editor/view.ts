// Builds the CodeMirror view, and keeps it and the page's state in step.
import { defaultKeymap, history, redo, undo } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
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
import { count } from '../../shell/numbers.js';
import { notify } from '../../shell/notices.js';
import { still } from '../state/player.js';
import { puzzleId } from '../state/library.js';
import { borrowed, breakpoints, dialect, draft } from '../state/program.js';
import { updateWork } from '../state/progress.js';
import { MAX_PROGRAM_LENGTH } from '../state/schemas.js';
import { originOf, trackOrigin } from './origin.js';

const language = new Compartment();

const lengthLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.newDoc.length <= MAX_PROGRAM_LENGTH) return transaction;
  const text = `That was not added: a program can have at most ${count(MAX_PROGRAM_LENGTH, 'character')}.`;
  notify({ topic: 'length', text, until: draft });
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

/** Unless the player types in the editor, only its own text scrolls: the page stays under the finger. */
const scrollingWithin = EditorView.scrollHandler.of((view, { head }) => {
  if (view.hasFocus && head === view.state.selection.main.head) return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollDOM, documentPadding } = view;
  const lowest = bottom + documentPadding.top - scrollDOM.clientHeight;
  scrollDOM.scrollTop = Math.max(lowest, Math.min(scrollDOM.scrollTop, top));
  return true;
});

function storedBreakpoints(): Span[] {
  return breakpoints.value.map((start) => ({ start, end: start + 1 }));
}

function hasStoredBreakpoints(state: EditorState): boolean {
  return JSON.stringify(getBreakpoints(state)) === JSON.stringify(storedBreakpoints());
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
        // With no typing left to undo, these go on to the page's own undo.
        { key: 'Mod-z', run: undo, shift: redo },
        { key: 'Mod-y', run: redo },
      ]),
      placeholder('Type s, l and r…'),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Program', tabindex: '0' }),
      lengthLimit,
      typingOver,
      scrollingWithin,
      trackOrigin(borrowed.value),
      language.of(hLanguage({ dialect: dialect.value })),
      hBreakpoints(storedBreakpoints()),
      EditorView.updateListener.of(({ state, startState, docChanged }) => {
        const spans = getBreakpoints(state);
        // Writing back what came from storage could undo another tab's typing.
        if (!docChanged && (spans === getBreakpoints(startState) || hasStoredBreakpoints(state)))
          return;
        updateWork(id, {
          draft: state.doc.toString(),
          breakpoints: spans.map(({ start }) => start),
          borrowed: originOf(state),
        });
      }),
    ],
  });
}

/** Gives the view, and the function that takes it down again. */
export function mountEditor(parent: Element): [EditorView, () => void] {
  let shownId = puzzleId.value;
  const view = new EditorView({ parent, state: createState(shownId) });

  const stopText = effect(() => {
    const [id, source, spans] = [puzzleId.value, draft.value, storedBreakpoints()];
    untracked(() => {
      if (id !== shownId || source !== view.state.doc.toString()) view.setState(createState(id));
      else if (!hasStoredBreakpoints(view.state))
        view.dispatch({ effects: setBreakpoints.of(spans) });
      shownId = id;
    });
  });
  const stopDialect = dialect.subscribe((name) => {
    view.dispatch({ effects: language.reconfigure(hLanguage({ dialect: name })) });
  });
  const stopMoment = still.subscribe((moment) => {
    const at = Math.min(moment?.span?.start ?? Infinity, view.state.doc.length);
    const scroll = moment?.span ? [EditorView.scrollIntoView(at)] : [];
    view.dispatch({ effects: [showStack.of(moment?.stack ?? []), ...scroll] });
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
