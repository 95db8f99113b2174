/** What went wrong. A program's own faults are `HError`s of `@kit/h-lang`. */
export type HerbertErrorCode =
  | 'invalid-argument'
  | 'invalid-level'
  | 'empty-level'
  | 'too-large'
  | 'unknown-cell'
  | 'ragged-row'
  | 'no-robot'
  | 'extra-robot'
  | 'bad-trailer'
  | 'ambiguous-format'
  | 'unwritable-level'
  | 'no-white-pad'
  | 'unknown-level';

/** The one error that this package throws of its own. */
export class HerbertError extends Error {
  override readonly name = 'HerbertError';

  constructor(
    /** Stable across releases, unlike the message. */
    readonly code: HerbertErrorCode,
    message: string,
    /** Where in a level's text the fault is, counted from 1 as an editor would. */
    readonly place: { readonly line: number; readonly column: number } | null = null,
  ) {
    super(message);
  }
}
