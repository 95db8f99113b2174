/** The largest level that is accepted. A later release may raise these, and never lowers them. */
export const LIMITS = Object.freeze({
  /** Rows, and columns. */
  side: 256,
  /** Points, and the byte limit. Their product stays exact. */
  figure: 10_000_000,
  /** The length of a title, and of an id. */
  title: 200,
  /** A hint's length. */
  hint: 2000,
  /** A level file's length: several times the largest grid in UTF-16. */
  file: 1_000_000,
  /** A pack file's length: some thousands of levels. */
  pack: 4_000_000,
});
