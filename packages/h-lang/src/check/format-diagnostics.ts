import type { HError } from '../error.js';
import { formatEntry, type HMessages } from '../messages.js';
import { isError, type Diagnostic, type Note } from '../syntax/diagnostic.js';
import { decodeText, lineAt, splitLines } from '../syntax/text.js';
import { assert, checkOptions, has, isListOf } from '../validate.js';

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

/** The message of a diagnostic, a note or an `HError`, in the wording of a table. */
export function formatMessage(item: Note | HError, messages?: HMessages): string {
  assert(has(item, 'key'), 'The item must be a diagnostic, a note or an HError.');
  const { key, values, message } = item;
  if (key === 'invalid-argument') return message;
  if (key !== 'invalid-program') return formatEntry(key, values, messages);
  return formatErrors(String(values.source), item.diagnostics, messages);
}

/** The advice of a diagnostic, in the wording of a table. */
export function formatMend(diagnostic: Diagnostic, messages?: HMessages): string {
  assert(has(diagnostic, 'mend'), 'The item must be a diagnostic.');
  return formatEntry(`${diagnostic.key}.mend`, diagnostic.values, messages);
}

/** Renders problems as compilers do: the place, the source line with a caret under it, and the advice. */
export function formatDiagnostics(
  source: string | Uint8Array,
  diagnostics: readonly Diagnostic[],
  options: {
    /** A name to put before each `line:column`. */
    readonly file?: string;
    /** The wording. Default: `englishMessages`. */
    readonly messages?: HMessages;
  } = {},
): string {
  assert(isListOf(diagnostics, 'mend'), 'diagnostics must be an array of diagnostics.');
  checkOptions(options, ['file', 'messages']);
  const { file, messages } = options;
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
      `${file ? `${file}:` : ''}${row + 1}:${column + 1}: ${label}: ${formatMessage(note, messages)}`,
      `  ${before}${after}`,
      `  ${' '.repeat(columns(before))}${carets}`,
    ]
      .map(visible)
      .join('\n');
  }

  return diagnostics
    .map((problem) =>
      [
        show(problem, `${formatEntry(`label-${problem.severity}`, {}, messages)}[${problem.code}]`),
        ...problem.related.map((note) => show(note, formatEntry('label-note', {}, messages))),
        `  ${formatEntry('label-mend', {}, messages)}: ${visible(formatMend(problem, messages))}`,
      ].join('\n'),
    )
    .join('\n\n');
}

/** The message of an `invalid-program` error. */
export function formatErrors(
  source: string,
  diagnostics: readonly Diagnostic[],
  messages?: HMessages,
): string {
  return formatDiagnostics(source, diagnostics.filter(isError).slice(0, ERRORS_SHOWN), {
    messages,
  });
}
