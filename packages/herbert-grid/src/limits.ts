/** The largest level that is accepted. A later release may raise these, and never lowers them. */
export const LIMITS: {
  /** Rows, and columns. */
  readonly side: number;
  /** Points, and the byte limit. Their product stays exact. */
  readonly figure: number;
  /** The length of a title, and of an id. */
  readonly title: number;
  /** A hint's length. */
  readonly hint: number;
  /** A level file's length: several times the largest grid in UTF-16. */
  readonly file: number;
  /** A pack file's length: some thousands of levels. */
  readonly pack: number;
} = Object.freeze({
  side: 256,
  figure: 10_000_000,
  title: 200,
  hint: 2000,
  file: 1_000_000,
  pack: 4_000_000,
});
