import { at, counted } from './phrases.js';

type RowAndColumn = { row: number; column: number };

/** A character of a grid. `symbol` is in quotes, and safe to show. */
type FoundCell = RowAndColumn & { symbol: string };

/** `mayBeTitle`: it is the top row, and might have been meant as a title. */
type RowFault = RowAndColumn & { mayBeTitle: boolean };

function cellAt(cell: FoundCell): string {
  return `${cell.symbol} at ${at(cell)}`;
}

function orTitle({ mayBeTitle }: RowFault): string {
  return mayBeTitle ? ' If this is a title, start it with "# ".' : '';
}

function unknownCell(advice: string): (cell: FoundCell & RowFault) => string {
  return (cell) => `Unknown cell ${cellAt(cell)}. ${advice}${orTitle(cell)}`;
}

const WHAT_A_LEVEL_IS = 'A level is rows of cells, such as "..o.u".';
const ONCE_EACH = 'Write "points N" and "maxsize N", once each.';

/** About a level as data. */
export const LEVEL_MESSAGES = {
  'no-rows': () => 'A level needs rows, an array of strings. To read text, use parseLevel.',
  'uneven-rows': ({ row, length, width }: { row: number; length: number; width: number }) =>
    `Row ${row} has ${length} cells, but row 1 has ${width}.`,
  'unknown-symbol': (cell: FoundCell) =>
    `Unknown cell ${cellAt(cell)}. Use . o * or x; the robot's place goes in start.`,
  'out-of-range': (fault: { field: string; min: number; max: number; given: string }) =>
    `A level's ${fault.field} must be a whole number from ${fault.min} to ${fault.max}, not ${fault.given}.`,
  'unknown-field': ({ field, fields }: { field: string; fields: readonly string[] }) =>
    `A level has no field ${field}. Its fields are ${fields.join(', ')}. Beside fields of your own, give a byteLimit, or null for none.`,
  'unknown-heading': ({ given }: { given: string }) =>
    `The robot must face up, right, down or left, not ${given}.`,
  'start-not-floor': (start: RowAndColumn) => `The robot's square, ${at(start)}, must be floor.`,
  'bad-text': ({ field, max }: { field: string; max: number }) =>
    `A level's ${field} must be text of at most ${max} characters.`,
  'no-white-pad': () => 'The level has no white pad, so there is nothing to win. Add one.',
  'no-path': () => 'The program never takes a step, so its path makes no level.',
  'unwritable-heading': ({ heading, format }: { heading: string; format: string }) =>
    `The robot starts facing ${heading}, but in ${format} it always faces up. Use herbert-python.`,
  'unknown-level': ({ given, ids }: { given: string; ids: readonly string[] }) =>
    `There is no built-in level ${given}. There are: ${ids.join(', ')}.`,
};

/** About a level file. `line` counts the file's lines, and `row` the grid's. */
export const FILE_MESSAGES = {
  'file-too-long': ({ max }: { max: number }) => `The file may be at most ${max} bytes long.`,
  'empty-file': () => `The level is empty. ${WHAT_A_LEVEL_IS}`,
  'not-text': () =>
    'This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.',
  'is-pack': () => 'This is a pack of levels in JSON, and not a level file.',
  'no-grid': () => `There is no grid in this text. ${WHAT_A_LEVEL_IS}`,
  'grid-too-large': ({ width, height, max }: { width: number; height: number; max: number }) =>
    `The grid is ${width} by ${height}, and at most ${max} by ${max} is allowed. On one line, it must have exactly 625 cells.`,

  'unknown-cell': unknownCell(
    'The usual cells are . floor, o white pad, * gray pad, x wall and u robot.',
  ),
  'capital-cell': unknownCell('Letter case has meaning: write it small.'),
  'separated-cells': unknownCell('Write the cells with nothing between them.'),
  'ellipsis-cell': unknownCell('A word processor has joined three dots: write "...".'),
  'text-beside-row': (fault: RowFault & { text: string }) =>
    `Row ${fault.row} has ${fault.text} after its cells. Put remarks on a line above the grid.`,
  'cell-not-in-format': (cell: FoundCell & { format: string }) =>
    `The ${cell.format} format has no cell ${cell.symbol}, found at ${at(cell)}.`,
  'ragged-row': (fault: RowFault & { length: number; width: number }) =>
    `At ${at(fault)}: the row has ${fault.length} cells, but the grid is ${fault.width} wide.${orTitle(fault)}`,
  'mixed-formats': ({ hoj, python }: { hoj: FoundCell; python: FoundCell }) =>
    `The grid mixes formats, so "*" could be a gray pad or a wall: ${cellAt(hoj)} is uHerbert's or HOJ's, but ${cellAt(python)} is herbert-python's. Correct one of them.`,
  'gray-or-wall': (star: RowAndColumn) =>
    `The "*" at ${at(star)} could be a gray pad or a wall. Name the format: uherbert, hoj or herbert-python.`,
  'no-robot': () => 'The level has no robot. Put a "u" where it starts.',
  'extra-robot': ({ first, second }: { first: RowAndColumn; second: RowAndColumn }) =>
    `There is a second robot at ${at(second)}. The first is at ${at(first)}.`,

  'not-a-figure': ({ line, text }: { line: number; text: string }) =>
    `Line ${line}: expected "points N", "maxsize N" or a number after the grid, not ${text}.`,
  'figure-too-large': ({ line, max }: { line: number; max: number }) =>
    `Line ${line}: a figure may be at most ${max}.`,
  'points-or-limit': ({ line }: { line: number }) =>
    `Line ${line}: one number could be the points or the byte limit. Give both, or write "maxsize N".`,
  'points-twice': ({ line }: { line: number }) =>
    `Line ${line}: the points are given twice. ${ONCE_EACH}`,
  'limit-twice': ({ line }: { line: number }) =>
    `Line ${line}: the byte limit is given twice. ${ONCE_EACH}`,
  'zero-limit': ({ line }: { line: number }) =>
    `Line ${line}: the byte limit is 0. For no limit, leave it out.`,

  'extra-floor': ({ row }: { row: number }) =>
    `Row ${row} has one cell too many. The floor at its end is left out.`,
  'title-or-row': ({ line, text }: { line: number; text: string }) =>
    `Line ${line}, ${text}, is not read as row 1. If it is a row, write it with . o * x and u alone.`,
  'prose-left-out': ({ line, lines }: { line: number; lines: number }) =>
    `A level keeps only one line of text, its title. Left out: ${counted(lines, 'line')}, from line ${line}.`,
  'title-cut': ({ max }: { max: number }) => `The title is cut to ${max} characters.`,

  'points-left-out': ({ format, points }: { format: string; points: number }) =>
    `The ${format} format has no place for this level's ${points} points.`,
  'hint-left-out': () => 'The hint is left out, as it is written only with the title.',
  'solution-left-out': () => 'The solution is left out. Only a pack has a place for it.',
  'hoj-size': ({ width, height }: { width: number; height: number }) =>
    `HOJ takes only grids of 25 by 25, and this one is ${width} by ${height}.`,
  'hoj-limit': () => 'HOJ needs a byte limit, and this level has none.',
};

/** `cause` is the message about the level itself. */
type InPack = { level: number; cause: { key: string; values: object; message: string } };

/** About a pack, and its worksheet. */
export const PACK_MESSAGES = {
  'not-json': ({ cause }: { cause: string }) => `The pack is not valid JSON: ${cause}`,
  'empty-pack': () => 'The pack has no levels.',
  'no-id': () => 'It needs an "id", which students name their files after.',
  'id-twice': ({ id }: { id: string }) => `An earlier level has the id ${id} too. Rename one.`,
  'in-pack': ({ level, cause }: InPack) => `Level ${level} of the pack: ${cause.message}`,
  'sheet-rules': () =>
    'Make the robot, the orange arrow, step on every white pad and keep off the gray ones. s steps forward, and l and r turn left and right. Each letter and each number of your program costs one byte.',
  'sheet-task': ({ id, byteLimit }: { id: string; byteLimit: number | null }) =>
    `${byteLimit === null ? '' : `Limit: ${counted(byteLimit, 'byte')}. `}Hand it in as ${id}.h.`,
};
