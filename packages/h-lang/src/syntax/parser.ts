// Recursive descent, a line at a time, so that a mistake never spoils another line. Within a line,
// a token that fits nowhere is reported and skipped, and the line's end closes any open bracket.
import type { Report } from './diagnostic.js';
import type { Token } from './scanner.js';
import type {
  Argument,
  Call,
  Code,
  Command,
  Definition,
  Parameter,
  Span,
  Statement,
  Sum,
  Term,
  Tree,
} from './tree.js';

/** Bounds every recursion over the tree, here and in users' code. */
const MAX_DEPTH = 500;

function spanOf({ start, end }: Span): Span {
  return { start, end };
}

function toParameter(token: Token): Parameter {
  return { kind: 'parameter', name: token.text, span: spanOf(token) };
}

/** Reads the tokens from `index` on as code, with these parameters in scope. */
function parseCode(tokens: Token[], index: number, scope: Set<string>, report: Report): Code {
  const peek = (): Token | undefined => tokens[index];
  const take = (): Token => tokens[index++];
  const accept = (text: string): boolean => peek()?.text === text && ++index > 0;
  const inArgument = (): boolean => !',)'.includes(peek()?.text ?? '');

  /** What has been taken since the token at `first`. If nothing has, an empty span at that place. */
  function spanFrom(first: number): Span {
    const { end } = tokens[index - 1];
    return { start: first < index ? tokens[first].start : end, end };
  }

  /** Skips to the end of the argument or, with `open` at 1, past the bracket that is open. */
  function skip(open: number): void {
    while (open > 0 ? peek() : inArgument()) {
      const { text } = take();
      if (text === '(') open++;
      if (text === ')' && --open === 0) return;
    }
  }

  function reject(token: Token): void {
    // The scanner has reported it.
    if (token.kind === 'invalid') return;
    const mend =
      token.text === ':'
        ? 'Give each definition its own line.'
        : 'Remove it, or make it an argument, as in a(T-1,sr).';
    report('unexpected-token', token, `Unexpected "${token.text[0]}".`, mend);
  }

  function code(depth: number): Code {
    const first = index;
    const body: Statement[] = [];
    while (depth > 0 ? inArgument() : peek()) {
      const token = take();
      const { kind, text } = token;
      const command = text.toLowerCase() as Command;
      if (kind === 'procedure') body.push(call(text, depth));
      else if ('slr'.includes(command) && !scope.has(text)) {
        if (kind === 'parameter') {
          report(
            'uppercase-command',
            token,
            `${text} is a command in upper case.`,
            `Write ${command}.`,
          );
          tokens[index - 1] = { ...token, kind: 'command' };
        }
        body.push({ kind: 'move', command, span: spanOf(token) });
      } else if (kind === 'parameter') body.push(toParameter(token));
      else {
        reject(token);
        if (text === '(') skip(1);
      }
    }
    return { kind: 'code', body, span: spanFrom(first) };
  }

  function call(name: string, depth: number): Call {
    const first = index - 1;
    const args: Argument[] = [];
    if (accept('(')) {
      const open = tokens[first + 1];
      if (depth < MAX_DEPTH) {
        do args.push(argument(depth + 1));
        while (accept(','));
        if (!accept(')'))
          report('unclosed-bracket', open, 'This bracket is never closed.', 'Add ")".');
      } else {
        report('too-deep', open, `Brackets nest over ${MAX_DEPTH} deep.`, 'Use a procedure.');
        skip(1);
      }
    }
    return { kind: 'call', name, args, span: spanFrom(first) };
  }

  function argument(depth: number): Argument {
    const kind = peek()?.kind;
    const adds = kind === 'parameter' && tokens.at(index + 1)?.kind === 'operator';
    if (adds || kind === 'number' || peek()?.text === '-') return sum();
    const node = code(depth);
    return node.body.length === 1 && node.body[0].kind === 'parameter' ? node.body[0] : node;
  }

  function sum(): Sum {
    const first = index;
    const terms: Term[] = [];
    if (tokens[first].text === '-') {
      report('not-hoj', tokens[first], 'HOJ refuses a leading minus.', 'Write 0 before it.');
    }

    do {
      const sign = !accept('+') && accept('-') ? -1 : 1;
      const token = peek();
      if (token?.kind === 'parameter') terms.push({ sign, value: toParameter(take()) });
      else if (token?.kind === 'number') {
        terms.push({ sign, value: { kind: 'literal', digits: token.text, span: spanOf(take()) } });
      } else if (token?.kind === 'operator' || !inArgument()) {
        report(
          'missing-value',
          tokens[index - 1],
          'This sign has no value.',
          'Add a number or a parameter.',
        );
      }
    } while (peek()?.kind === 'operator');
    if (inArgument()) reject(tokens[index]);
    while (inArgument()) skip(0);
    return { kind: 'sum', terms, span: spanFrom(first) };
  }

  return code(0);
}

/** Builds the tree, and marks `S`, `L` and `R` as commands in `lines` where they turn out to be. */
export function parse(lines: readonly Token[][], report: Report): Tree {
  const definitions: Definition[] = [];
  let main: Code | undefined;
  let end = 0;
  for (const tokens of lines) {
    const [first] = tokens;
    if (first.kind === 'title') continue;
    // The main line is the one with no head.
    const head = tokens.slice(0, tokens.findIndex(({ text }) => text === ':') + 1);
    const parameters = head
      .slice(1)
      .filter(({ kind }) => kind === 'parameter')
      .map(toParameter);
    const code = parseCode(
      tokens,
      head.length,
      new Set(parameters.map(({ name }) => name)),
      report,
    );
    ({ end } = code.span);
    if (head.length === 0) {
      if (main)
        report(
          'extra-main',
          code.span,
          'This is a second main line.',
          'Join the two, or add a ":".',
        );
      main ??= code;
      continue;
    }
    if (!/^[a-km-qt-z](\([A-Z](,[A-Z])*\))?:$/.test(head.map(({ text }) => text).join(''))) {
      const mend =
        'Write a: or a(X,Y): with one small letter other than s, l and r, and capital parameters.';
      report('bad-definition', first, 'This definition is malformed.', mend);
    }
    const span = { start: first.start, end };
    if (main)
      report('not-hoj', span, 'HOJ refuses a definition after the main line.', 'Move it up.');
    // One with a faulty head is kept too, which spares an error at each call.
    if (first.kind === 'procedure') definitions.push({ name: first.text, parameters, code, span });
  }
  if (!main) {
    main = { kind: 'code', body: [], span: { start: end, end } };
    report('missing-main', main.span, 'There is no main line.', 'Add a line to run, with no ":".');
  }
  return { definitions, main };
}
