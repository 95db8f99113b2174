// Builds the tree a line at a time, so that a mistake never spoils another line. A line with a colon
// is a definition, and the one without is the main line.
import { CodeParser, toParameter } from './code-parser.js';
import type { Report } from './diagnostic.js';
import type { Token } from './scanner.js';
import type { Code, Definition, Tree } from './tree.js';

/** What stands between the name and the colon: nothing, or as in `(X,Y)`. */
const PARAMETER_LIST = /^(\([A-Z](,[A-Z])*\))?$/;

export function parse(
  lines: readonly (readonly Token[])[],
  commands: string,
  report: Report,
): Tree<string> {
  const definitions: Definition<string>[] = [];
  let main: Code<string> | undefined;

  /** definition = name [ "(" PARAMETER { "," PARAMETER } ")" ] ":" code */
  function addDefinition([name, ...list]: readonly Token[], code: Code<string>): void {
    const span = { start: name.start, end: code.span.end };
    const hasName = name.kind === 'procedure';
    if (!hasName || !PARAMETER_LIST.test(list.map(({ text }) => text).join(''))) {
      report('bad-definition', name, { commands: Array.from(commands) });
    }
    if (main) report('hoj-late-definition', span, {});
    const parameters = list.filter(({ kind }) => kind === 'parameter').map(toParameter);
    // One with a faulty list is kept too, which spares an error at each call.
    if (hasName) definitions.push({ name: name.text, parameters, code, span });
  }

  for (const line of lines) {
    const colon = line.findIndex(({ text }) => text === ':');
    const code = new CodeParser(line, colon + 1, report).code();
    // In a line that starts with its colon, that is taken for a bad name.
    if (colon >= 0) addDefinition(line.slice(0, Math.max(colon, 1)), code);
    else if (main) report('extra-main', code.span, {});
    else main = code;
  }
  if (main) return { definitions, main };
  const end = lines.at(-1)?.at(-1)?.end ?? 0;
  report('missing-main', { start: end, end }, { main: null });
  return { definitions, main: { kind: 'code', body: [], span: { start: end, end } } };
}
