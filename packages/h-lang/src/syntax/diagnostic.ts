import type { Span } from './tree.js';

/** `standard` takes what people type. `hoj` refuses what Herbert Online Judge refuses. */
export type Dialect = 'standard' | 'hoj';

/** The kind of a problem. The `unused` ones are warnings, and so are the last two outside `hoj`. */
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

/** Makes a `Report` that adds to a list. The phases report all, and the dialect is applied here alone. */
export function reportTo(diagnostics: Diagnostic[], dialect: Dialect): Report {
  const counts: Partial<Record<DiagnosticCode, number>> = {};
  const isLenient = dialect !== 'hoj';
  return (code, { start, end }, message, mend, ...related) => {
    const count = (counts[code] = (counts[code] ?? 0) + 1);
    if (count > MAX_REPORTS || (isLenient && code === 'not-hoj')) return;
    const warns = /unused/.test(code) || (isLenient && /uppercase|title/.test(code));
    diagnostics.push({
      code,
      severity: warns ? 'warning' : 'error',
      span: { start, end },
      message,
      mend,
      related,
    });
  };
}
