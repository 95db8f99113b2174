/** A whole number with commas, the same in every locale. */
export function withCommas(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A measure, which may be of any size, to about four digits. */
export function measured(value: number): string {
  return Math.abs(value) >= 1000 ? withCommas(value) : String(Number(value.toPrecision(4)));
}
