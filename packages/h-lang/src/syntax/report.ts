// The phases report every problem that they see. What a problem means in each dialect is decided here.
import { word, worded } from '../messages/format.js';
import type { DiagnosticValues, MessageValues } from '../messages/values.js';
import type { Diagnostic, DiagnosticCode, Dialect, Note } from './diagnostic.js';
import { spanOf, type Span } from './tree.js';

/** How a phase hands in a problem. */
export type Report = <Key extends keyof DiagnosticValues>(
  key: Key,
  span: Span,
  values: MessageValues[Key],
  related?: readonly Note[],
) => void;

type Severities = Readonly<Record<Dialect, Diagnostic['severity'] | 'allowed'>>;

const ERROR: Severities = { standard: 'error', hoj: 'error' };
const WARNING: Severities = { standard: 'warning', hoj: 'warning' };
const TOLERATED: Severities = { standard: 'warning', hoj: 'error' };
const HOJ_ONLY: Severities = { standard: 'allowed', hoj: 'error' };

const RULES: Readonly<Record<keyof DiagnosticValues, readonly [DiagnosticCode, Severities]>> = {
  'unexpected-character': ['unexpected-character', ERROR],
  'unexpected-token': ['unexpected-token', ERROR],
  'foreign-comment': ['unexpected-character', ERROR],
  'dashes-comment': ['unexpected-token', ERROR],
  'unexpected-colon': ['unexpected-token', ERROR],
  'unclosed-bracket': ['unclosed-bracket', ERROR],
  'missing-value': ['missing-value', ERROR],
  'bad-definition': ['bad-definition', ERROR],
  'missing-main': ['missing-main', ERROR],
  'joined-main': ['missing-main', ERROR],
  'extra-main': ['extra-main', ERROR],
  'duplicate-procedure': ['duplicate-procedure', ERROR],
  'duplicate-parameter': ['duplicate-parameter', ERROR],
  'unknown-procedure': ['unknown-procedure', ERROR],
  'unknown-parameter': ['unknown-parameter', ERROR],
  'wrong-arity': ['wrong-arity', ERROR],
  'type-mismatch': ['type-mismatch', ERROR],
  'too-long': ['too-long', ERROR],
  'too-deep': ['too-deep', ERROR],
  'unused-procedure': ['unused-procedure', WARNING],
  'unused-parameter': ['unused-parameter', WARNING],
  'uppercase-command': ['uppercase-command', TOLERATED],
  title: ['title', TOLERATED],
  'hoj-spacing': ['not-hoj', HOJ_ONLY],
  'hoj-comment': ['not-hoj', HOJ_ONLY],
  'hoj-breakpoint-mark': ['not-hoj', HOJ_ONLY],
  'hoj-fence': ['not-hoj', HOJ_ONLY],
  'hoj-empty-brackets': ['not-hoj', HOJ_ONLY],
  'hoj-long-line': ['not-hoj', HOJ_ONLY],
  'hoj-many-lines': ['not-hoj', HOJ_ONLY],
  'hoj-untyped-parameter': ['not-hoj', HOJ_ONLY],
  'hoj-leading-minus': ['not-hoj', HOJ_ONLY],
  'hoj-late-definition': ['not-hoj', HOJ_ONLY],
  'hoj-code-never-run': ['not-hoj', HOJ_ONLY],
};

/** Counted by code, so that a flood of warnings cannot hide an error. */
const MAX_REPORTS = 1000;

/** Makes a `Report` that adds to a list. */
export function reportTo(diagnostics: Diagnostic[], dialect: Dialect): Report {
  const counts = new Map<DiagnosticCode, number>();
  return (key, span, values, related = []) => {
    const [code, severities] = RULES[key];
    const severity = severities[dialect];
    const count = counts.get(code) ?? 0;
    if (severity === 'allowed' || count === MAX_REPORTS) return;
    counts.set(code, count + 1);
    diagnostics.push({
      code,
      severity,
      span: spanOf(span),
      ...worded(key, values),
      mend: word(`${key}.mend`, values),
      related,
    });
  };
}
