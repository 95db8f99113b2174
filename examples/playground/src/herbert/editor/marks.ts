// What the editor draws over the text: colours, problems, and the running command.
import { setDiagnostics } from '@codemirror/lint';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Diagnostic, Span, Token } from '@kit/h-lang';
import type { Moment } from '@kit/herbert-grid';
import { colouredTokens } from './colours.js';

const MAX_UNDERLINED = 50;

type Marked = readonly [span: Span, className: string];

interface Layer {
  readonly field: Extension;
  readonly show: (view: EditorView, marks: readonly Marked[]) => void;
}

function createLayer(): Layer {
  const replace = StateEffect.define<DecorationSet>();
  return {
    field: StateField.define<DecorationSet>({
      create: () => Decoration.none,
      update: (marks, { changes, effects }) =>
        effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
      provide: (field) => EditorView.decorations.from(field),
    }),
    show(view, marks) {
      const ranges = marks
        .filter(([{ start, end }]) => start < end && end <= view.state.doc.length)
        .map(([{ start, end }, name]) => Decoration.mark({ class: name }).range(start, end));
      view.dispatch({ effects: replace.of(Decoration.set(ranges, true)) });
    },
  };
}

const colours = createLayer();
const running = createLayer();

export const marks: Extension = [colours.field, running.field];

export function showTokens(view: EditorView, tokens: readonly Token[]): void {
  colours.show(
    view,
    colouredTokens(tokens).map((token) => [token, `h-${token.kind}`]),
  );
}

export function showProblems(view: EditorView, problems: readonly Diagnostic[]): void {
  const diagnostics = problems
    .slice(0, MAX_UNDERLINED)
    .map(({ span, severity, message, mend }) => ({
      from: span.start,
      to: span.end,
      severity,
      message: `${message} ${mend}`,
    }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Marks the last command, and the calls and parameters that led to it. */
export function showMoment(view: EditorView, moment: Moment | null): void {
  const callers = new Set(moment?.stack.slice(1).map(({ span }) => span.start));
  running.show(view, [
    ...Array.from(callers, (start): Marked => [{ start, end: start + 1 }, 'calling']),
    ...(moment?.span ? [[moment.span, 'running'] as const] : []),
  ]);
}
