// Builds the tree a line at a time, so that a mistake never spoils another line. A line with a colon
// is a definition, and the one without is the main line.
import { CodeParser, toParameter, type Context } from './code-parser.js';
import type { Report } from './report.js';
import type { Token } from './token.js';
import type { Code, Definition, Tree } from './tree.js';

/** What follows the name in a head: `:`, `():` or `(X,Y):`. */
const AFTER_NAME = /^(\(([A-Z](,[A-Z])*)?\))?:$/;

/** The tokens up to and including the first colon. The main line has none. */
function headOf(line: readonly Token[]): Token[] {
  const colon = line.findIndex(({ text }) => text === ':');
  return line.slice(0, colon + 1);
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join('');
}

function hasEmptyBrackets(head: readonly Token[]): boolean {
  return textOf(head.slice(1)) === '():';
}

/** definition = name [ "(" PARAMETER { "," PARAMETER } ")" ] ":" code */
function parseDefinition(
  line: readonly Token[],
  head: Token[],
  context: Context,
): Definition<string> {
  const { commands, report } = context;
  const [name, ...rest] = head;
  const parameters = rest.filter(({ kind }) => kind === 'parameter').map(toParameter);
  const scope = new Set(parameters.map((parameter) => parameter.name));
  const code = new CodeParser(line, head.length, { ...context, scope }).code();
  if (name.kind !== 'procedure' || !AFTER_NAME.test(textOf(rest))) {
    report('bad-definition', name, { commands: Array.from(commands) });
  } else if (hasEmptyBrackets(head)) {
    report('hoj-empty-brackets', { start: rest[0].start, end: rest[1].end }, { name: name.text });
  }
  return { name: name.text, parameters, code, span: { start: name.start, end: code.span.end } };
}

/** Parses the lines of code that the scanner found. */
export function parse(
  lines: readonly (readonly Token[])[],
  commands: string,
  report: Report,
): Tree<string> {
  const bracketed = new Set(
    lines
      .map(headOf)
      .filter(hasEmptyBrackets)
      .map(([name]) => name.text),
  );
  const context = { scope: new Set<string>(), commands, bracketed, report };
  const definitions: Definition<string>[] = [];
  let main: Code<string> | undefined;
  for (const line of lines) {
    const head = headOf(line);
    if (head.length > 0) {
      const definition = parseDefinition(line, head, context);
      if (main) report('hoj-late-definition', definition.span, {});
      // One with a faulty head is kept too, which spares an error at each call.
      if (head[0].kind === 'procedure') definitions.push(definition);
    } else {
      const code = new CodeParser(line, 0, context).code();
      if (main) report('extra-main', code.span, {});
      else main = code;
    }
  }
  if (!main) {
    const end = lines.at(-1)?.at(-1)?.end ?? 0;
    main = { kind: 'code', body: [], span: { start: end, end } };
    report('missing-main', main.span, {});
  }
  return { definitions, main };
}
