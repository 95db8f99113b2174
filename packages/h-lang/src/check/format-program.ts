import { print, printCall } from '../syntax/printer.js';
import { lineAt, splitLines } from '../syntax/text.js';
import type { Token } from '../syntax/token.js';
import type { Tree } from '../syntax/tree.js';
import { demandForTool, has } from '../validate.js';

/** What a `Program` and a `ParseResult` have beyond a tree. */
interface Parsed {
  readonly tree: Tree<string>;
  readonly source?: string;
  readonly comments?: readonly Token[];
  readonly tokens?: readonly Token[];
}

interface PrintedLine {
  /** Where it starts in the source. */
  readonly start: number;
  text: string;
  readonly commentsAbove: string[];
}

function printLines({ definitions, main }: Tree<string>): PrintedLine[] {
  const lines = definitions.map(({ name, parameters, code, span }) => ({
    start: span.start,
    text: `${printCall(name, parameters)}:${print(code)}`,
    commentsAbove: [],
  }));
  return [...lines, { start: main.span.start, text: print(main), commentsAbove: [] }];
}

/** A comment moves with the code beside it or below it. Those on top and at the bottom stay there. */
function addComments(lines: PrintedLine[], comments: readonly Token[], source: string): string[] {
  const sourceLines = splitLines(source);
  const inSourceOrder = lines.toSorted((a, b) => a.start - b.start);
  const top: string[] = [];
  const bottom: string[] = [];
  let next = 0;
  for (const { start, text } of comments) {
    while (next < inSourceOrder.length && inSourceOrder[next].start <= start) next++;
    if (next === 0) {
      top.push(text);
      continue;
    }
    const previous = inSourceOrder[next - 1];
    const isBeside = lineAt(sourceLines, previous.start) === lineAt(sourceLines, start);
    if (isBeside) previous.text += ` ${text}`;
    else (inSourceOrder.at(next)?.commentsAbove ?? bottom).push(text);
  }
  return [...top, ...lines.flatMap((line) => [...line.commentsAbove, line.text]), ...bottom];
}

/**
 * Prints a `Tree`, a `Program` or a `ParseResult` as bare ASCII, the main line last and with no line
 * end after it. The last two keep their comments; a `Tree` has none. Parsing the text gives the same
 * tree again, spans aside, and the same byte count. Of broken source it prints only what could be read.
 */
export function formatProgram(program: Tree<string> | { readonly tree: Tree<string> }): string {
  const parsed = (has(program, 'tree') ? program : { tree: program }) as Parsed;
  demandForTool(has(parsed.tree, 'definitions'), 'expected-tree', {});
  const { tree, source = '', tokens = [] } = parsed;
  const comments = parsed.comments ?? tokens.filter(({ kind }) => kind === 'comment');
  return addComments(printLines(tree), comments, source).join('\n');
}
