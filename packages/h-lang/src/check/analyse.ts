// Runs the phases in turn: clean up, scan, parse, check names, check kinds.
import { cleanUp } from '../syntax/clean-up.js';
import { isError, reportTo, type Diagnostic, type Dialect } from '../syntax/diagnostic.js';
import { parse } from '../syntax/parser.js';
import { scan, type Token } from '../syntax/scanner.js';
import type { Span, Tree } from '../syntax/tree.js';
import { checkHojKinds, checkHojLayout } from './hoj.js';
import { inferKinds } from './kinds.js';
import { checkNames } from './names.js';
import { checkUnused } from './unused.js';

/** The tokens, tree and bytecode of a source take up to 500 bytes for each character. */
const MAX_LENGTH = 500_000;

/** Each try at splitting a line reads the whole source again, so only a few are made, on short ones. */
const MAX_SPLITS = 16;
const MAX_LENGTH_TO_SPLIT = 2000;

/** What people put between two lines that they write as one. */
const SEPARATOR = /^[\s/;]+$/;

export interface Analysis {
  /** The tokens of the code, and those of all else. */
  readonly code: readonly Token[];
  readonly trivia: readonly Token[];
  readonly tree: Tree<string>;
  readonly diagnostics: Diagnostic[];
}

function runPhases(source: string, dialect: Dialect, commands: string): Analysis {
  const diagnostics: Diagnostic[] = [];
  const report = reportTo(diagnostics, dialect);
  if (source.length > MAX_LENGTH) {
    const span = { start: 0, end: 0 };
    report('too-long', span, { limit: MAX_LENGTH });
    const main = { kind: 'code', body: [], span } as const;
    return { code: [], trivia: [], tree: { definitions: [], main }, diagnostics };
  }
  if (dialect === 'hoj') checkHojLayout(source, report);
  const { lines, trivia } = cleanUp(source, commands, report);
  const tokens = lines.map((line) => scan(line, commands, report));
  const tree = parse(tokens, commands, report);
  const procedures = checkNames(tree, commands, report);
  const kindOf = inferKinds(tree.main, procedures, report);
  // In a broken program, what looks unused may be used by the part that could not be read.
  if (!diagnostics.some(isError)) {
    checkUnused(tree, report);
    if (dialect === 'hoj') checkHojKinds(tree, kindOf, report);
  }
  const code: Token[] = [];
  // `flat` takes ten times as long.
  for (const line of tokens) for (const token of line) code.push(token);
  return { code, trivia, tree, diagnostics };
}

/** The end of a definition that, moved to a line of its own, makes a program with nothing unused. */
function findJoinedMainLine(
  source: string,
  tree: Tree<string>,
  commands: string,
): Span | undefined {
  const splits = tree.definitions.flatMap(({ code: { body, span } }) =>
    body
      .slice(1)
      .map((next, index) => ({ gap: body[index].span.end, start: next.span.start, end: span.end }))
      .filter(({ gap, start }) => SEPARATOR.test(source.slice(gap, start))),
  );
  return splits.slice(-MAX_SPLITS).findLast(({ gap, start }) => {
    const split = `${source.slice(0, gap)}\n${source.slice(start)}`;
    return runPhases(split, 'standard', commands).diagnostics.every(
      ({ severity, code }) => severity === 'warning' && code !== 'unused-procedure',
    );
  });
}

export function analyse(source: string, dialect: Dialect, commands: string): Analysis {
  const analysis = runPhases(source, dialect, commands);
  const { tree, diagnostics } = analysis;
  const missing = diagnostics.findIndex(({ key }) => key === 'missing-main');
  if (missing >= 0 && source.length <= MAX_LENGTH_TO_SPLIT) {
    const span = findJoinedMainLine(source, tree, commands);
    if (span) {
      diagnostics.splice(missing, 1);
      const main = source.slice(span.start, span.end).replace(/\s/g, '');
      reportTo(diagnostics, dialect)('missing-main', span, { main });
    }
  }
  diagnostics.sort((a, b) => a.span.start - b.span.start);
  return analysis;
}
