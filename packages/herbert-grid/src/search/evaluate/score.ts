/**
 * Every evaluator scores a run from 0 to this, by the share of the level that it held at its best.
 * It is 32 because the table of effects keeps a bit for each of 31 cells, and one more is a win.
 */
export const FULL_SCORE = 32;
