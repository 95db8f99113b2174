import type { MessageValues } from './messages/values.js';
import type { Diagnostic } from './syntax/diagnostic.js';

/** `invalid-program`: the source has errors. `invalid-argument`: a function was called wrongly. */
export type HErrorCode = 'invalid-program' | 'invalid-argument';

/** The one error that this package throws. */
export class HError extends Error {
  override readonly name = 'HError';
  /** Which message it is. That of `invalid-program` is made of its diagnostics' messages. */
  readonly key?: keyof MessageValues | 'invalid-program';
  /** What the message mentions. `formatMessage` words the error again from these two. */
  readonly values?: Readonly<Record<string, unknown>>;

  constructor(
    /** Stable across releases, unlike the message. */
    readonly code: HErrorCode,
    message: string,
    /** For `invalid-program`, every problem in the source. */
    readonly diagnostics: readonly Diagnostic[] = [],
    { key, values }: Pick<HError, 'key' | 'values'> = {},
  ) {
    super(message);
    this.key = key;
    this.values = values;
  }
}
