/** The evaluators score a run from 0 to this, by the share of the level that it held at its best. */
export const FULL_SCORE = 32;
