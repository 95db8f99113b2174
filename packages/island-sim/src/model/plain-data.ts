/** What JSON can hold, and so what survives a move between workers and a snapshot. */
export type PlainData =
  null | boolean | number | string | readonly PlainData[] | { readonly [key: string]: PlainData };
