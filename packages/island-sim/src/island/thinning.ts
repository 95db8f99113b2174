/** A tick's figures, with the tick itself first. */
type Row = Float64Array;

/** A power of two, so that a coarser sample is part of a finer one and a live chart stays still. */
function strideFor(span: number, points: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(span / points)));
}

/**
 * The highest row of a line, and up to `count` more that rise farthest above the two even rows
 * around them. `even` holds those rows' indexes.
 */
function peaks(values: readonly number[], even: readonly number[], count: number): number[] {
  const found: { index: number; rise: number }[] = [];
  let highest = 0;
  for (const [i, end] of even.slice(1).entries()) {
    let top = even[i];
    for (let index = top; index <= end; index++) if (values[index] > values[top]) top = index;
    if (values[top] > values[highest]) highest = top;
    const rise = values[top] - Math.max(values[even[i]], values[end]);
    if (rise > 0) found.push({ index: top, rise });
  }
  const steepest = found.sort((a, b) => b.rise - a.rise).slice(0, count);
  return [highest, ...steepest.map(({ index }) => index)];
}

/**
 * The first and the last row, up to `points` evenly spaced ones, the `events`, and the peaks and
 * troughs that those would miss: each column's extremes, and up to `points / 2` more in all.
 */
export function thin(
  rows: readonly Row[],
  points: number,
  columns: readonly number[],
  events: readonly Row[],
): Row[] {
  const last = rows.length - 1;
  const stride = strideFor(rows[last][0] - rows[0][0], points);
  if (stride === 1) return [...rows];
  const even = [...rows.keys()].filter((i) => i === 0 || i === last || rows[i][0] % stride === 0);
  const share = Math.floor(points / 4 / columns.length);
  const extremes = columns.flatMap((column) =>
    [1, -1].flatMap((sign) => {
      const values = rows.map((row) =>
        Number.isNaN(row[column]) ? -Infinity : sign * row[column],
      );
      return peaks(values, even, share);
    }),
  );
  const kept = new Set([...events, ...[...even, ...extremes].map((i) => rows[i])]);
  return rows.filter((row) => kept.has(row));
}
