// Pieces that several messages share.

/** A square as people count it: from 1. */
export function rowAndColumn({ x, y }: { x: number; y: number }): { row: number; column: number } {
  return { row: y + 1, column: x + 1 };
}

export function at({ row, column }: { row: number; column: number }): string {
  return `row ${row}, column ${column}`;
}

/** As in "1 byte" and "5596 steps". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
