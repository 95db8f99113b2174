/** The figures of a histogram whose first entry counts the wins in one guess. */
export function summarizeWins(histogram: readonly number[]): {
  won: number;
  mean: number | null;
  histogram: readonly number[];
} {
  const won = histogram.reduce((sum, games) => sum + games, 0);
  const guesses = histogram.reduce((sum, games, index) => sum + games * (index + 1), 0);
  return { won, mean: won > 0 ? guesses / won : null, histogram };
}
