import type { HMessages } from '../messages/english.js';
import { word, wordItem, wordMend } from '../messages/format.js';
import { checkMessages, checkOptions, demand, isListOf } from '../validate.js';
import type { Diagnostic, Note } from '../syntax/diagnostic.js';
import { decodeText, lineAt, splitLines } from '../syntax/text.js';

/** How much of a long line is shown on each side of the problem's start. */
const CONTEXT = 50;
/** An `HError` shows this many errors in its message, and has all in its `diagnostics`. */
const ERRORS_SHOWN = 5;
/** Characters that take two columns of a terminal. */
const WIDE = /[\u2e80-\ud7a3\uff01-\uff60]/g;

/** Control characters could drive a terminal, and invisible ones would shift the caret. */
function visible(text: string): string {
  return text.replace(/[\t\ufeff]/g, ' ').replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd');
}

function columns(text: string): number {
  return text.replace(WIDE, '  ').length;
}

/** Renders problems as compilers do: the place, the source line with a caret under it, and the mend. */
export function formatDiagnostics(
  source: string | Uint8Array,
  diagnostics: readonly Diagnostic[],
  options: {
    /** A name to put before each `line:column`. */
    readonly file?: string;
    /** The wording. Default: `englishMessages`. */
    readonly messages?: Partial<HMessages>;
  } = {},
): string {
  demand(isListOf(diagnostics, 'mend'), 'expected-diagnostics', {});
  checkOptions(options, ['file', 'messages']);
  const { file, messages = {} } = options;
  checkMessages(messages);
  const lines = splitLines(decodeText(source));

  function show(note: Note, label: string): string {
    const { span } = note;
    const row = lineAt(lines, span.start);
    const { start, text } = lines[row];
    const column = span.start - start;
    const before =
      (column > CONTEXT ? '…' : '') + text.slice(Math.max(0, column - CONTEXT), column);
    const after =
      text.slice(column, column + CONTEXT) + (text.length > column + CONTEXT ? '…' : '');
    const marked = after.slice(0, span.end - span.start);
    const carets = '^'.repeat(Math.max(1, columns(marked)));
    return [
      `${file ? `${file}:` : ''}${row + 1}:${column + 1}: ${label}: ${wordItem(note, messages)}`,
      `  ${before}${after}`,
      `  ${' '.repeat(columns(before))}${carets}`,
    ]
      .map(visible)
      .join('\n');
  }

  return diagnostics
    .map((problem) =>
      [
        show(problem, `${word(`label-${problem.severity}`, {}, messages)}[${problem.code}]`),
        ...problem.related.map((note) => show(note, word('label-note', {}, messages))),
        `  ${word('label-mend', {}, messages)}: ${visible(wordMend(problem, messages))}`,
      ].join('\n'),
    )
    .join('\n\n');
}

/** The message of an `invalid-program` error. */
export function formatErrors(
  source: string,
  diagnostics: readonly Diagnostic[],
  messages?: Partial<HMessages>,
): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return formatDiagnostics(source, errors.slice(0, ERRORS_SHOWN), { messages });
}
