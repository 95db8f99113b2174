// The phases report every problem that they see. What a problem means in each dialect is decided here.
import { formatEntry, type DiagnosticKey, type MessageValues } from '../messages.js';
import { spanOf, type Span } from './tree.js';

/** `standard` takes what people type. `hoj` refuses what Herbert Online Judge refuses. */
export type Dialect = 'standard' | 'hoj';

/** The kind of a problem: its key, or `not-hoj` for all that only HOJ refuses. */
export type DiagnosticCode = Exclude<DiagnosticKey, `hoj-${string}`> | 'not-hoj';

/** A remark on one place in the source. */
export interface Note {
  readonly span: Span;
  /** In English. `formatMessage` gives it in another language, from `key` and `values`. */
  readonly message: string;
  readonly key: keyof MessageValues;
  readonly values: Readonly<Record<string, unknown>>;
}

/** A problem in the source. An error keeps the program from running; a warning does not. */
export interface Diagnostic extends Note {
  readonly key: DiagnosticKey;
  readonly code: DiagnosticCode;
  readonly severity: 'error' | 'warning';
  /** What would most likely put it right. */
  readonly mend: string;
  /** Other places that take part, such as the earlier use in a `type-mismatch`. */
  readonly related: readonly Note[];
}

/** How a phase hands in a problem. */
export type Report = <Key extends DiagnosticKey>(
  key: Key,
  span: Span,
  values: MessageValues[Key],
  related?: readonly Note[],
) => void;

/** Every other problem is an error. */
const WARNINGS: Readonly<Record<Dialect, readonly DiagnosticCode[]>> = {
  standard: ['unused-procedure', 'unused-parameter', 'uppercase-command', 'title'],
  hoj: ['unused-procedure', 'unused-parameter'],
};

/** Counted by code, so that a flood of warnings cannot hide an error. */
const MAX_REPORTS = 1000;

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export function createNote<Key extends keyof MessageValues>(
  key: Key,
  span: Span,
  values: MessageValues[Key],
): Note {
  return { span: spanOf(span), message: formatEntry(key, values), key, values: { ...values } };
}

/** Makes a `Report` that adds to a list. */
export function reportTo(diagnostics: Diagnostic[], dialect: Dialect): Report {
  const counts = new Map<DiagnosticCode, number>();
  return (key, span, values, related = []) => {
    const code = key.startsWith('hoj-') ? 'not-hoj' : (key as DiagnosticCode);
    const count = counts.get(code) ?? 0;
    if ((code === 'not-hoj' && dialect !== 'hoj') || count === MAX_REPORTS) return;
    counts.set(code, count + 1);
    const severity = WARNINGS[dialect].includes(code) ? 'warning' : 'error';
    const mend = formatEntry(`${key}.mend`, values);
    diagnostics.push({ code, severity, ...createNote(key, span, values), key, mend, related });
  };
}
