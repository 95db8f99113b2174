// A breakpoint is the offset of a statement. The gutter sets one on a line's first statement.
import { MapMode, RangeSet, StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  GutterMarker,
  lineNumberMarkers,
  lineNumbers,
} from '@codemirror/view';
import { parseProgram, type Code } from '@kit/h-lang';

export const setBreakpoints = StateEffect.define<readonly number[]>();

export const breakpointField = StateField.define<readonly number[]>({
  create: () => [],
  update(offsets, { changes, docChanged, effects, newDoc }) {
    const given = effects.find((effect) => effect.is(setBreakpoints))?.value;
    if (given) return given.filter((offset) => offset < newDoc.length);
    if (!docChanged) return offsets;
    return offsets.flatMap((offset) => changes.mapPos(offset, 1, MapMode.TrackAfter) ?? []);
  },
});

function statementStarts({ body }: Code): number[] {
  return body.flatMap((statement) => [
    statement.span.start,
    ...(statement.kind === 'call' ? statement.args : []).flatMap((argument) =>
      argument.kind === 'code' ? statementStarts(argument) : [],
    ),
  ]);
}

function statementsOnLine({ state }: EditorView, offset: number): number[] {
  const { from, to } = state.doc.lineAt(offset);
  const { definitions, main } = parseProgram(state.doc.toString()).tree;
  return [main, ...definitions.map(({ code }) => code)]
    .flatMap(statementStarts)
    .filter((start) => start >= from && start < to);
}

/** Removes the breakpoints from `from` to `to`, or adds one at `statement` if there are none. */
function toggle(view: EditorView, from: number, to: number, statement?: number): void {
  const offsets = view.state.field(breakpointField);
  const others = offsets.filter((offset) => offset < from || offset > to);
  if (others.length === offsets.length && statement !== undefined) others.push(statement);
  view.dispatch({ effects: setBreakpoints.of(others) });
}

/** Acts on the statement after the cursor, or at the end of a line on the one before it. */
export function toggleBreakpoint(view: EditorView): boolean {
  const { from } = view.state.selection.main;
  const starts = statementsOnLine(view, from);
  const start = starts.find((offset) => offset >= from) ?? starts.at(-1);
  if (start !== undefined) toggle(view, start, start, start);
  return true;
}

const mark = Decoration.mark({ class: 'breakpoint' });
const lineMarker = new (class extends GutterMarker {
  override elementClass = 'has-breakpoint';
})();

export function breakpointsFrom(offsets: readonly number[]): Extension {
  return [
    breakpointField.init(({ doc }) => offsets.filter((offset) => offset < doc.length)),
    EditorView.decorations.from(breakpointField, (all) =>
      Decoration.set(
        all.map((offset) => mark.range(offset, offset + 1)),
        true,
      ),
    ),
    lineNumberMarkers.compute([breakpointField, 'doc'], (state) =>
      RangeSet.of(
        state.field(breakpointField).map((at) => lineMarker.range(state.doc.lineAt(at).from)),
        true,
      ),
    ),
    lineNumbers({
      domEventHandlers: {
        click(view, { from, to }) {
          toggle(view, from, to, statementsOnLine(view, from).at(0));
          return true;
        },
      },
    }),
  ];
}
