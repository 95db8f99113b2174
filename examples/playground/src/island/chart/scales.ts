// The geometry of the chart.

/** Maps values to shares of an axis, from 0 to 1, and has round values to label it with. */
export interface Scale {
  readonly at: (value: number) => number;
  readonly marks: readonly number[];
}

/** It has `most` marks at the most. */
export function linearScale(from: number, to: number, most: number): Scale {
  const least = (to - from) / most;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  const first = Math.ceil(from / step);
  const marks = Array.from(
    { length: Math.floor(to / step) - first + 1 },
    (_, i) => (first + i) * step,
  );
  return { at: (value) => (value - from) / (to - from), marks };
}

/** It has more marks in each power of ten the fewer of them it spans. */
export function logScale(from: number, to: number): Scale {
  const powers = Math.log10(to / from);
  const steps = powers > 3 ? [1] : powers > 0.9 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 8];
  const marks = [];
  for (let unit = 10 ** Math.floor(Math.log10(from)); unit <= to; unit *= 10) {
    marks.push(...steps.map((step) => step * unit).filter((mark) => mark >= from && mark <= to));
  }
  return { at: (value) => Math.log10(value / from) / powers, marks };
}

/** Moves labels, which come from top to bottom, just far enough apart. */
export function spread(wanted: readonly number[], gap: number, bottom: number): number[] {
  const places = [...wanted];
  for (let i = 1; i < places.length; i++) places[i] = Math.max(places[i], places[i - 1] + gap);
  for (let i = places.length - 1; i >= 0; i--) {
    places[i] = Math.min(places[i], (places.at(i + 1) ?? bottom + gap) - gap);
  }
  return places;
}
