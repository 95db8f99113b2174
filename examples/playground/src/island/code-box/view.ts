// CodeMirror, for species and settings. It is large, so it loads when a box first opens.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { yaml } from '@codemirror/lang-yaml';
import { indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { editOf } from '../../shell/typing.js';
import type { Edit } from '../../store/collection.js';
import type { Problem } from '../species/code.js';

export interface BoxProps {
  readonly label: string;
  readonly language: 'javascript' | 'yaml';
  readonly text: string;
  readonly problem?: Problem;
  readonly onEdit: (text: string, edit: Edit) => void;
}

export class Box {
  readonly view: EditorView;

  constructor(
    parent: HTMLElement,
    private props: BoxProps,
  ) {
    const report = EditorView.updateListener.of(({ state, changes, transactions }) => {
      if (changes.empty || transactions[0].annotation(Transaction.remote)) return;
      this.props.onEdit(state.doc.toString(), editOf(changes));
    });
    const extensions = [
      { javascript, yaml }[props.language](),
      [lineNumbers(), history(), indentOnInput(), syntaxHighlighting(classHighlighter), report],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': props.label, tabindex: '0' }),
    ];
    this.view = new EditorView({ parent, doc: props.text, extensions });
  }

  show(props: BoxProps): void {
    const { view } = this;
    const { text, problem } = (this.props = props);
    if (text !== view.state.doc.toString()) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    }
    const { doc } = view.state;
    const lines = problem?.line ? [doc.line(Math.min(problem.line, doc.lines))] : [];
    const message = problem?.message ?? '';
    const marks = lines.map(({ from, to }) => ({ from, to, message, severity: 'error' as const }));
    view.dispatch(setDiagnostics(view.state, marks));
    // Someone who is typing must keep their place.
    if (view.hasFocus || lines.length === 0) return;
    const anchor = lines[0].to;
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    view.dispatch({ selection: { anchor }, effects });
  }
}
