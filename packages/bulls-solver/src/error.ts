import { argumentMessage } from './messages/arguments.js';
import type { BullsMessage } from './messages/english.js';
import type { NestedMessage } from './messages/wording.js';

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
  /** What the message mentions, as plain data. `formatMessage` words the two in any language. */
  readonly values: BullsMessage['values'];

  constructor(
    /** The cause, for programs. */
    readonly code: BullsErrorCode,
    message: string | BullsMessage,
  ) {
    const { key, values, text } =
      typeof message === 'object' ? message : argumentMessage('verbatim', { text: message });
    super(text);
    this.key = key;
    this.values = values;
  }
}

/** Runs `read`, and says of a refusal where it arose: `at((cause) => placeMessage(…, { cause }), read)`. */
export function at<T>(
  place: (cause: NestedMessage) => BullsMessage,
  read: () => T,
  code?: BullsErrorCode,
): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    const { key, values, message } = error;
    throw new BullsError(code ?? error.code, place({ key, values, text: message }));
  }
}

/** A caller's value as a message shows it: short, in no language, and without control characters. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'function') return '() => …';
  if (typeof value !== 'string') return Object(value) === value ? '{…}' : String(value);
  const shown = value.slice(0, 40).replace(/[\p{Cc}\p{Bidi_C}]/gu, '�');
  return `"${shown}${value.length > 40 ? '…' : ''}"`;
}
