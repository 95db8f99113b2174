// A breakpoint is the span of a statement's first letter, as a machine takes it.
import {
  MapMode,
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type StateCommand,
  type StateEffectType,
  type Transaction,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  GutterMarker,
  keymap,
  lineNumberMarkers,
  lineNumbers,
} from '@codemirror/view';
import type { Code, Span } from '../syntax/tree.js';
import { getParseResult } from './parse.js';

/** An effect that replaces the breakpoints. */
export const setBreakpoints: StateEffectType<readonly Span[]> = StateEffect.define();

function statementStarts({ body }: Code<string>): number[] {
  return body.flatMap((statement) => [
    statement.span.start,
    ...(statement.kind === 'call' ? statement.args : []).flatMap((argument) =>
      argument.kind === 'code' ? statementStarts(argument) : [],
    ),
  ]);
}

/** The start of the first statement from an offset on or, at the end of a line, of its last. */
function statementNear(state: EditorState, offset: number): number | undefined {
  const { from, to } = state.doc.lineAt(offset);
  const { definitions, main } = getParseResult(state).tree;
  const starts = [main, ...definitions.map(({ code }) => code)]
    .filter(({ span }) => span.start >= from && span.start < to)
    .flatMap(statementStarts)
    .sort((a, b) => a - b);
  return starts.find((start) => start >= offset) ?? starts.at(-1);
}

function startsOf(spans: readonly Span[]): number[] {
  return spans.map(({ start }) => start);
}

function breakpointsAt(starts: readonly number[], length: number): Span[] {
  return [...new Set(starts)]
    .filter((start) => start >= 0 && start < length)
    .sort((a, b) => a - b)
    .map((start) => ({ start, end: start + 1 }));
}

/** A breakpoint moves with its letter. If that goes but its line stays, it takes the nearest statement. */
function follow(start: number, { changes, startState, state }: Transaction): number | undefined {
  const moved = changes.mapPos(start, 1, MapMode.TrackAfter);
  if (moved !== null) return moved;
  const { from, to } = startState.doc.lineAt(start);
  const isGone = (offset: number): boolean =>
    changes.mapPos(offset, 1, MapMode.TrackAfter) === null;
  return isGone(from) && isGone(to - 1)
    ? undefined
    : statementNear(state, changes.mapPos(start, -1));
}

const breakpointField = StateField.define<readonly Span[]>({
  create: () => [],
  update(spans, transaction) {
    const { length } = transaction.newDoc;
    const given = transaction.effects.findLast((effect) => effect.is(setBreakpoints))?.value;
    if (given) return breakpointsAt(startsOf(given), length);
    if (!transaction.docChanged || spans.length === 0) return spans;
    return breakpointsAt(
      spans.flatMap(({ start }) => follow(start, transaction) ?? []),
      length,
    );
  },
});

/** The breakpoints, for a machine or a replay. It is the same array until they change. */
export function getBreakpoints(state: EditorState): readonly Span[] {
  return state.field(breakpointField, false) ?? [];
}

/** Removes the breakpoints from `from` to `to`, or sets one at the statement there if there are none. */
function toggle(state: EditorState, from: number, to: number): Transaction {
  const all = getBreakpoints(state);
  const others = all.filter(({ start }) => start < from || start > to);
  const start = others.length === all.length ? statementNear(state, from) : undefined;
  const added = start === undefined ? [] : [{ start, end: start + 1 }];
  return state.update({ effects: setBreakpoints.of([...others, ...added]) });
}

/** A command: sets or clears the breakpoint on the statement after the cursor, or at a line's end before it. */
export const toggleBreakpoint: StateCommand = ({ state, dispatch }) => {
  const start = statementNear(state, state.selection.main.from);
  if (start !== undefined) dispatch(toggle(state, start, start));
  return true;
};

const letterMark = Decoration.mark({ class: 'h-breakpoint' });
const lineMark = new (class extends GutterMarker {
  override elementClass = 'h-has-breakpoint';
})();

const display = [
  EditorView.decorations.from(breakpointField, (spans) =>
    Decoration.set(spans.map(({ start, end }) => letterMark.range(start, end))),
  ),
  lineNumberMarkers.compute([breakpointField, 'doc'], (state) =>
    RangeSet.of(
      getBreakpoints(state).map(({ start }) => lineMark.range(state.doc.lineAt(start).from)),
    ),
  ),
  EditorView.baseTheme({
    '.h-breakpoint': { outline: '2px solid #dc2626', borderRadius: '3px' },
    '.cm-lineNumbers': { cursor: 'pointer' },
    '.h-has-breakpoint': { background: '#dc2626', color: '#fff' },
  }),
];

/** Line numbers on which a click sets or clears a breakpoint, and F9 for the statement at the cursor. */
export function hBreakpoints(initial: readonly Span[] = []): Extension {
  return [
    breakpointField.init(({ doc }) => breakpointsAt(startsOf(initial), doc.length)),
    display,
    keymap.of([{ key: 'F9', run: toggleBreakpoint }]),
    lineNumbers({
      domEventHandlers: {
        click(view, { from, to }) {
          view.dispatch(toggle(view.state, from, to));
          return true;
        },
      },
    }),
  ];
}
