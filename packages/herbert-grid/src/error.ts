import {
  createMessage,
  type HerbertMessage,
  type MessageKey,
  type ValuesOf,
} from './messages/messages.js';

/** What went wrong. A program's own faults are `HError`s of `@kit/h-lang`. */
export type HerbertErrorCode =
  | 'invalid-argument'
  | 'invalid-level'
  | 'invalid-pack'
  | 'is-pack'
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
  /** Which message this is, of those that share its `code`. */
  readonly key: HerbertMessage['key'];
  /** What the message mentions, as plain data. `formatMessage` puts the two into any language. */
  readonly values: HerbertMessage['values'];

  constructor(
    /** Stable across releases, unlike the message. */
    readonly code: HerbertErrorCode,
    { key, values, message }: HerbertMessage,
    /** Where in a level's text the fault is, counted from 1 as an editor would. */
    readonly place: { readonly line: number; readonly column: number } | null = null,
  ) {
    super(message);
    this.key = key;
    this.values = values;
  }
}

/** A programmer's mistake. No player sees it, so it is in English alone. */
export function invalidArgument(message: string): HerbertError {
  return new HerbertError('invalid-argument', { key: 'invalid-argument', values: {}, message });
}

/** An error that a player may see, with its English in `src/messages`. */
export function herbertError<Key extends MessageKey>(
  code: HerbertErrorCode,
  key: Key,
  values: ValuesOf<Key>,
  place?: HerbertError['place'],
): HerbertError {
  return new HerbertError(code, createMessage(key, values), place);
}
