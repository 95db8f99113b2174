import type { MessageValues } from '../messages/values.js';
import type { Span } from './tree.js';

/** `standard` takes what people type. `hoj` refuses what Herbert Online Judge refuses. */
export type Dialect = 'standard' | 'hoj';

/** The kind of a problem. The `unused` ones are warnings, as are `uppercase-command` and `title` outside `hoj`. */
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
  /** In English. `formatMessage` words it from another table. */
  readonly message: string;
  /** Which message it is. Everything that the package reports has a key and values. */
  readonly key?: keyof MessageValues;
  /** What the message mentions, as `MessageValues` lists it for the key. */
  readonly values?: Readonly<Record<string, unknown>>;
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
