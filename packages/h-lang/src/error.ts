import type { MessageValues } from './messages.js';
import type { Diagnostic } from './syntax/diagnostic.js';

/** `invalid-program`: the source has errors. `invalid-argument`: a function was called wrongly. */
export type HErrorCode = 'invalid-program' | 'invalid-argument';

/** The one error that this package throws. */
export class HError extends Error {
  override readonly name = 'HError';

  constructor(
    /** Stable across releases, unlike the message. */
    readonly code: HErrorCode,
    message: string,
    /** For `invalid-program`, every problem in the source. */
    readonly diagnostics: readonly Diagnostic[] = [],
    /** Which message it is. An error that has no entry in the table has its code here. */
    readonly key: keyof MessageValues | HErrorCode = code,
    readonly values: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
