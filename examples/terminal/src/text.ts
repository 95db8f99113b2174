import { stripVTControlCharacters } from 'node:util';

/** Replaces the characters with which a user's text could steer a terminal. Line feeds stay. */
export function printable(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}

/** JSON that is safe to show: the controls that `JSON.stringify` lets through are escaped too. */
export function printableJson(json: string): string {
  return json.replace(
    /[\x7f-\x9f\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** As in "1 byte", "8 bytes" and "2 guesses". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The columns that a text takes on a terminal. */
function widthOf(text: string): number {
  return stripVTControlCharacters(text).replace(/\p{Emoji_Presentation}|\p{Ideographic}/gu, '..')
    .length;
}

/** Gives the function that lays out a row of a table, in columns that are wide enough for `rows`. */
export function columnsFor(
  rows: readonly (readonly string[])[],
  isRightAligned: (column: number) => boolean = () => false,
): (row: readonly string[]) => string {
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 0),
  );
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(Math.max(0, widths[column] - widthOf(cell)));
    return isRightAligned(column) ? padding + cell : cell + padding;
  };
  return (row) => row.map(pad).join('  ').trimEnd();
}
