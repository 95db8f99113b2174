import { print, printCall } from '../syntax/printer.js';
import { lineAt, splitLines } from '../syntax/text.js';
import type { Token } from '../syntax/scanner.js';
import type { Tree } from '../syntax/tree.js';
import { assert, has } from '../validate.js';
import type { Program } from './program.js';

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
export function formatProgram(
  program: Tree<string> | Pick<Program<string>, 'tree' | 'source' | 'comments'>,
): string {
  assert(has(program, 'tree') || has(program, 'main'), 'program must be a Tree or a Program.');
  const { tree, source, comments } =
    'tree' in program ? program : { tree: program, source: '', comments: [] };
  return addComments(printLines(tree), comments, source).join('\n');
}
