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

  constructor(
    /** The cause, for programs. */
    readonly code: BullsErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Runs `read`, and puts `place` in front of the message of a refusal. */
export function at<T>(place: string, read: () => T, code?: BullsErrorCode): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    throw new BullsError(code ?? error.code, `${place}: ${error.message}`);
  }
}

/** A caller's value as a message shows it: short, and without control characters. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string') return Object(value) === value ? 'an object' : String(value);
  return `"${value.slice(0, 40).replace(/[\p{Cc}\p{Bidi_C}]/gu, '�')}${value[40] ? '…' : ''}"`;
}
