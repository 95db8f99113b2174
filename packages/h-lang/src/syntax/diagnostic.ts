import type { Span } from './tree.js';

const WARNINGS = ['unused-procedure', 'unused-parameter', 'uppercase-command', 'title'] as const;

/** The kind of a problem. The last four are warnings. */
export type DiagnosticCode =
  | 'unexpected-character'
  | 'unexpected-token'
  | 'unclosed-bracket'
  | 'missing-value'
  | 'bad-definition'
  | 'missing-main'
  | 'extra-main'
  | 'duplicate-procedure'
  | 'duplicate-parameter'
  | 'unknown-procedure'
  | 'unknown-parameter'
  | 'wrong-arity'
  | 'type-mismatch'
  | 'not-hoj'
  | 'too-long'
  | 'too-deep'
  | 'unused-procedure'
  | 'unused-parameter'
  | 'uppercase-command'
  | 'title';

/** A remark on one place in the source. */
export interface Note {
  readonly span: Span;
  readonly message: string;
}

/** A problem in the source. An error keeps the program from running; a warning does not. */
export interface Diagnostic extends Note {
  readonly code: DiagnosticCode;
  readonly severity: 'error' | 'warning';
  /** What would most likely put it right. */
  readonly mend: string;
  /** Other places that take part, such as the earlier use in a `type-mismatch`. */
  readonly related: readonly Note[];
}

/** How each phase hands in a problem. */
export type Report = (
  code: DiagnosticCode,
  span: Span,
  message: string,
  mend: string,
  ...related: Note[]
) => void;

/** Counted by code, so that a flood of warnings cannot hide an error. */
const MAX_REPORTS = 1000;

/** Makes a `Report` that adds to a list. */
export function reportTo(diagnostics: Diagnostic[]): Report {
  const counts = new Map<DiagnosticCode, number>();
  return (code, { start, end }, message, mend, ...related) => {
    const count = counts.get(code) ?? 0;
    if (count === MAX_REPORTS) return;
    counts.set(code, count + 1);
    const severity = WARNINGS.some((warning) => warning === code) ? 'warning' : 'error';
    diagnostics.push({ code, severity, span: { start, end }, message, mend, related });
  };
}
