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

const MAX_QUOTED = 60;

/** Writes as escapes whatever could drive a terminal or hide in a text. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
  });
}

/** Shows a text in a message: in quotes, short and safe. */
export function quote(text: string): string {
  return `"${escapeControls(text.slice(0, MAX_QUOTED))}${text.length > MAX_QUOTED ? '…' : ''}"`;
}

/** Shows any value in a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  return Object(value) === value ? '{…}' : String(value);
}
