/** The largest level that is accepted. A later release may raise these, and never lowers them. */
export const LIMITS: {
  /** Rows, and columns. */
  readonly side: number;
  /** Points, and the byte limit. Their product stays exact. */
  readonly figure: number;
  /** A title's length. */
  readonly title: number;
  /** A level file's length: several times the largest grid in UTF-16. */
  readonly file: number;
} = Object.freeze({ side: 256, figure: 10_000_000, title: 200, file: 1_000_000 });
