// Builds the CodeMirror view, and keeps it and the page's state in step.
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
import { editOf } from '../../shell/typing.js';
import { count } from '../../shell/words.js';
import { puzzleId } from '../state/library.js';
import { still } from '../state/player.js';
import { borrowed, breakpoints, dialect, draft, saveTyping, work } from '../state/program.js';
import { MAX_PROGRAM_LENGTH } from '../state/schemas.js';
import { originOf, setOrigin, trackOrigin } from './origin.js';

/** Marks a change that came from the store, and so must not be saved again. */
const fromStore = Annotation.define<true>();
const language = new Compartment();

const lengthLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.newDoc.length <= MAX_PROGRAM_LENGTH) return transaction;
  const text = `That was not added: a program can have at most ${count(MAX_PROGRAM_LENGTH, 'character')}.`;
  notify({ topic: 'length', text, until: draft });
  return [];
});

export function typeText(view: EditorView, text: string): true {
  view.dispatch(view.state.replaceSelection(text), {
    userEvent: 'input.type',
    scrollIntoView: true,
  });
  return true;
}

/** Left to itself, Chromium takes seconds to type over a selection of a thousand coloured tokens. */
const typingOver = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data }, view) =>
    inputType === 'insertText' &&
    !!data &&
    !view.state.selection.main.empty &&
    typeText(view, data),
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

/** Shows the stored draft, as one step that the editor's own undo can take back. */
function showStored(view: EditorView): void {
  const { state } = view;
  const annotations = [fromStore.of(true), isolateHistory.of('full')];
  if (state.doc.toString() !== draft.value) {
    const changes = { from: 0, to: state.doc.length, insert: draft.value };
    const selection = { anchor: draft.value.length };
    view.dispatch({ changes, selection, effects: setOrigin.of(borrowed.value), annotations });
  }
  if (JSON.stringify(getBreakpoints(view.state)) !== JSON.stringify(storedBreakpoints())) {
    view.dispatch({ effects: setBreakpoints.of(storedBreakpoints()), annotations });
  }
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
      scrollingWithin,
      trackOrigin(borrowed.value),
      language.of(hLanguage({ dialect: dialect.value })),
      hBreakpoints(storedBreakpoints()),
      EditorView.updateListener.of(({ state, startState, docChanged, changes, transactions }) => {
        const spans = getBreakpoints(state);
        if (transactions.some((each) => each.annotation(fromStore))) return;
        if (!docChanged && spans === getBreakpoints(startState)) return;
        const typed = { draft: state.doc.toString(), breakpoints: spans.map(({ start }) => start) };
        saveTyping(id, { ...typed, borrowed: originOf(state) }, editOf(changes));
      }),
    ],
  });
}

/** Gives the view, and the function that takes it down again. */
export function mountEditor(parent: Element): [EditorView, () => void] {
  let shownId = puzzleId.value;
  const view = new EditorView({ parent, state: createState(shownId) });

  const stopText = effect(() => {
    const [id] = [puzzleId.value, work.value];
    untracked(() => {
      if (id === shownId) showStored(view);
      else view.setState(createState(id));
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

  function unmount(): void {
    for (const stop of [stopText, stopDialect, stopMoment]) stop();
    view.destroy();
  }
  return [view, unmount];
}
