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
  ) {
    super(message);
  }
}
