import {
  Decoration,
  EditorView,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { parseField } from './parse.js';

/** A line of many thousand elements makes typing lag, so the rest of a crowded screen is plain. */
const MAX_COLOURED = 1000;

/** Commands are most of a program, and keep the colour of the text. */
function colour({ state, visibleRanges }: EditorView): DecorationSet {
  const marks = state
    .field(parseField)
    .tokens.filter(({ kind }) => kind !== 'command')
    .filter(({ start, end }) => visibleRanges.some(({ from, to }) => start < to && end > from))
    .slice(0, MAX_COLOURED)
    .map(({ kind, start, end }) => Decoration.mark({ class: `h-${kind}` }).range(start, end));
  return Decoration.set(marks);
}

class Highlighter {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = colour(view);
  }

  update({ view, state, startState, viewportChanged }: ViewUpdate): void {
    const parsedAgain = state.field(parseField) !== startState.field(parseField, false);
    if (parsedAgain || viewportChanged) this.decorations = colour(view);
  }
}

export const highlighting = [
  ViewPlugin.fromClass(Highlighter, { decorations: (plugin) => plugin.decorations }),
  EditorView.baseTheme({
    '.h-procedure, .h-parameter': { fontWeight: 'bold' },
    '.h-comment, .h-title': { fontStyle: 'italic' },
    '&light .h-procedure': { color: '#1d4ed8' },
    '&light .h-parameter': { color: '#9a3412' },
    '&light .h-number, &light .h-operator': { color: '#166534' },
    '&light .h-punctuation, &light .h-comment, &light .h-title': { color: '#5b6470' },
    '&light .h-invalid': { color: '#b91c1c' },
    '&dark .h-procedure': { color: '#93c5fd' },
    '&dark .h-parameter': { color: '#fdba74' },
    '&dark .h-number, &dark .h-operator': { color: '#86efac' },
    '&dark .h-punctuation, &dark .h-comment, &dark .h-title': { color: '#a8b0bb' },
    '&dark .h-invalid': { color: '#fca5a5' },
  }),
];
