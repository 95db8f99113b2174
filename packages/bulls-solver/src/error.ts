import { message, type BullsMessage, type MessageKey, type ValuesOf } from './messages/english.js';

/** What kind of input was refused. Codes are stable; messages may be reworded. */
export type BullsErrorCode =
  | 'invalid-rules'
  | 'too-large'
  | 'unknown-symbol'
  | 'wrong-length'
  | 'repeated-symbol'
  | 'leading-zero'
  | 'invalid-reply'
  | 'impossible-reply'
  | 'invalid-position'
  | 'game-over'
  | 'out-of-turn'
  | 'invalid-argument'
  | 'invalid-strategy'
  | 'invalid-date'
  | 'invalid-save'
  | 'unsupported-version';

/** The one error that this package throws for bad input. */
export class BullsError extends Error {
  override readonly name = 'BullsError';
  /** Which message this is, of those that share its `code`. */
  readonly key: BullsMessage['key'];
  /** What the message mentions, as plain data. `formatMessage` gives it in any language. */
  readonly values: BullsMessage['values'];

  constructor(
    /** The cause, for programs. */
    readonly code: BullsErrorCode,
    { key, values, text }: BullsMessage,
  ) {
    super(text);
    this.key = key;
    this.values = values;
  }
}

/** The error that tells a player the message of `key`. */
export function refusal<Key extends MessageKey>(
  code: BullsErrorCode,
  key: Key,
  values: ValuesOf<Key>,
): BullsError {
  return new BullsError(code, message(key, values));
}

/** The error for a programmer's mistake. No player sees it, so it is plain English. */
export function invalid(text: string, code: BullsErrorCode = 'invalid-argument'): BullsError {
  return new BullsError(code, { key: 'invalid-argument', values: {}, text });
}

/** The message of an error from this package. Any other error is thrown again. */
export function messageOf(error: unknown): BullsMessage {
  if (!(error instanceof BullsError)) throw error;
  return { key: error.key, values: error.values, text: error.message };
}

/** Runs `read`, and adds the place to its error: `at('in-turn', { turn }, read)`. */
export function at<Key extends MessageKey & `in-${string}`, T>(
  key: Key,
  place: Omit<ValuesOf<Key>, 'cause'>,
  read: () => T,
  code?: BullsErrorCode,
): T {
  try {
    return read();
  } catch (error) {
    const values = { ...place, cause: messageOf(error) } as unknown as ValuesOf<Key>;
    throw refusal(code ?? (error as BullsError).code, key, values);
  }
}

/** A caller's value as a message shows it: short, and without control characters. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string') return Object(value) === value ? 'an object' : String(value);
  const shown = value.slice(0, 40).replace(/[\p{Cc}\p{Bidi_C}]/gu, '�');
  return `"${shown}${value.length > 40 ? '…' : ''}"`;
}
