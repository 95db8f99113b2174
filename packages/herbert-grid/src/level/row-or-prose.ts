// Tells a grid's rows from the prose around them. Neither is marked: a title such as "HOJ" is all cell
// letters, and a mistyped row may have few. A top row that passed for a title would change the level
// unseen, so a line that could be a row is taken for one, and is then refused if it is a bad one.

export const NOT_A_CELL = /[^.*oxuwgrdlA-O]/g;
export const TITLE_MARK = /^(#+|\/\/)\s+/;

/** Cells that are seldom letters of a word, and what people draw in their place. */
const DRAWN_CELL = /[.*oxuwgOXU○●◯×·・]/g;
const PAD_OR_ROBOT = /[owu○●◯]/;
/** Two letters or more, or one of a script that has no letter case. */
const LETTERS = /\p{L}{2,}|\p{Lo}/gu;
const ROW_OF_LETTERS = /^([oxuOXU]+|[wgu]+)$/;
/** uHerbert spells a long wall as in `BEEEA`. */
const ROW_OF_WALLS = /^(?=.*(.)\1\1)[oxA-O]{4,}$/;
/** As in `3.`, `v1.2`, `Q.10` and `5 x 5`. A `0` alone is more likely a pad. */
const NUMBERING = /(?:\b[A-Za-z]\.)?(?<!\d)0*[1-9]\d*(?:\s?[.x*×]\s?\d+)*\.?/g;
/** Markdown's stars on a word, which has become a line end by then. */
const EMPHASIS = /\*{0,3}\n(?:[.,:!?]?\*{1,3}\.?)?/g;
/** As in `e.g.`, but not `o.o.`. */
const ABBREVIATION = /(?<![\w.])(?![oxuwgOX]\.[oxuwgOX])(?:[A-Za-z]\.){2,}(?![\w.])/g;
/** As in `..o.. <- goal`. */
const REMARK_MARK = /(<-+|<=+|←|\/\/|\s[#;(]|\s--)\s*$/;
const SEPARATORS = /[\s,;|]/g;
/** A line that only underlines or frames a title. */
export const RULE = /^([-=_~])\1+$/;

/** Lines are judged by their start, which keeps the work small. It is longer than any spaced-out row. */
const MAX_EXAMINED = 1000;

/** How much of a text is cells of some format, from 0 to 1. */
function cellShare(text: string): number {
  return text.replace(NOT_A_CELL, '').length / text.length;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/**
 * The grid's width: the most common length of the lines that are mostly cells. A line of letters
 * alone could be a word, so its vote counts for less.
 */
export function commonWidth(texts: readonly string[]): number {
  const votes = new Map<number, number>();
  for (const text of texts) {
    if (cellShare(text) < 2 / 3 || TITLE_MARK.test(text)) continue;
    votes.set(text.length, (votes.get(text.length) ?? 0) + (/[.*u]/.test(text) ? 1 : 0.75));
  }
  return [...votes].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? 0;
}

/** Whether a line repeats a few symbols that are no cells, such as # or 0. An underline does not count. */
function usesForeignSymbols(text: string): boolean {
  const foreign = text.match(NOT_A_CELL) ?? [];
  return foreign.length >= 3 * new Set(foreign).size && !/^[=-]+$/.test(text);
}

/** Whether a line is a row by its share of cells and its length, with a few typos at most. */
function isMostlyRow(text: string, width: number): boolean {
  const share = cellShare(text);
  if (Math.abs(text.length - width) <= 1 && share >= 2 / 3) return true;
  const isNoWord = /[.*x]|^[ou]+$|^[wgu]+$/.test(text) || text.length > width / 2 + 3;
  if (share === 1 && isNoWord) return true;
  if (text.length === width && usesForeignSymbols(text)) return true;
  return count(text, /[.x…]/g) >= text.length / 2;
}

/** What stands before, between and after a line's words and numbers. */
function betweenWords(text: string): string[] {
  const isRow = (letters: string): boolean =>
    ROW_OF_LETTERS.test(letters) || ROW_OF_WALLS.test(letters);
  return text
    .slice(0, MAX_EXAMINED)
    .replace(LETTERS, (letters) => (isRow(letters) ? letters.replace(/[A-N]/g, 'x') : '\n'))
    .replace(EMPHASIS, '\n')
    .replace(ABBREVIATION, '\n')
    .replace(NUMBERING, '\n')
    .split('\n');
}

/** Whether a drawing has as many squares as a row, spaced out or not. */
function fitsWidth(drawing: string, width: number): boolean {
  const forms = [drawing, drawing.replace(SEPARATORS, '')];
  return forms.some((form) => Array.from(form).length === width);
}

/** Whether a text without words is a row in symbols of its own, as `#.o.#` and `- - o` are. */
function isDrawing(text: string, width: number): boolean {
  // Spaces for floor are lost at a line's ends, so such a row may be of any length.
  if (PAD_OR_ROBOT.test(text) && (text.length >= width / 2 || /\s/.test(text))) return true;
  return count(text, DRAWN_CELL) > 0 && fitsWidth(text, width);
}

/** Whether the text beside a word has most of a row's cells. A legend does not count. */
function holdsRow(text: string, width: number): boolean {
  // Capitals are left out, since H has them for parameters.
  const cells = text.replace(/[OXU]/g, '').match(DRAWN_CELL) ?? [];
  // One symbol over and over is an ellipsis or a rating, unless it fills a row.
  if (new Set(cells).size === 1) return cells.length === width && width > 3;
  const isLegend = new Set(cells).size === cells.length && count(text.trim(), /\s/g) > 1;
  return !isLegend && cells.length >= Math.max(3, 0.6 * width);
}

/** Whether a line above the grid is meant as its top row, right or wrong. */
export function startsGrid(text: string, width: number): boolean {
  if (TITLE_MARK.test(text)) return false;
  if (isMostlyRow(text, width)) return true;
  const stretches = betweenWords(text);
  if (stretches.length === 1) return isDrawing(stretches[0], width);
  const [head] = stretches;
  if (REMARK_MARK.test(head) && isDrawing(head.replace(REMARK_MARK, '').trim(), width)) return true;
  // With two, they are the ends of a banner, as in `*** Level 1 ***`.
  return stretches.filter((stretch) => holdsRow(stretch, width)).length === 1;
}

/** Whether a line that is taken for prose has a row's size and no words, as `# o #` and `#-#-#` have. */
export function mayBeRow(text: string, width: number, isFirst: boolean): boolean {
  if (!fitsWidth(text, width) || (RULE.test(text) && !isFirst)) return false;
  if (TITLE_MARK.test(text) && !/^\S( \S)+$/.test(text)) return false;
  return betweenWords(text).length === 1 || count(text, /\./g) > 1;
}

/** Whether a line below a row is meant as a row, right or wrong, rather than as a figure. */
export function continuesGrid(text: string, width: number): boolean {
  if (/^(points|maxsize)/i.test(text)) return false;
  return text.length === width || cellShare(text) >= 1 / 2 || startsGrid(text, width);
}
