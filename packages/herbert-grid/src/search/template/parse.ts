// Reads a template with H's own parser. Each hole is stood in for by `s` or `1`, which keeps every
// place in the text, so the diagnostics are the usual ones.

import { HError, type Span, type Tree, formatDiagnostics, parseProgram } from '@kit/h-lang';
import { herbertError } from '../../error.js';
import { callsIn, fromTree, numberParameters } from '../program/from-tree.js';
import type { Program } from '../program/tree.js';
import type { Template } from './template.js';

const MAX_BYTES = 400;
/** Each parameter of an open type doubles the sketches. Any further ones hold code. */
const MAX_OPEN_TYPES = 3;
const HOLE = /[?？]/g;
const HOLE_IN_A_SUM = /(?<=[-+－＋][ \t]?)[?？]|[?？](?=[ \t]?[-+－＋])/g;

export function parseTemplate(source: string): Template {
  const isHole = ({ span }: { span: Span }): boolean =>
    source.slice(span.start, span.end).replace(HOLE, '?') === '?';
  const withSums = source.replace(HOLE_IN_A_SUM, '1');
  const numberHoles = findNumberHoles(parseProgram(withSums.replace(HOLE, 's')).tree);
  const filled = withSums.replace(HOLE, (_, at: number) => (numberHoles.has(at) ? '1' : 's'));
  const { program, diagnostics } = parseProgram(filled);
  if (!program) {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const message = formatDiagnostics(source, errors);
    throw new HError('invalid-program', message, diagnostics, 'invalid-program', { source });
  }

  const { tree } = program;
  const read = (numbers: readonly string[]): Program | undefined =>
    fromTree(program, numberParameters(tree, numbers), isHole);
  if (program.bytes > MAX_BYTES || !read([]))
    throw herbertError('too-large', 'template-too-complex', {});
  const known = numberParameters(tree);
  const choices = tree.definitions
    .flatMap(({ name, parameters }) => parameters.map((parameter) => name + parameter.name))
    .filter((key) => !known.has(key) && read([key]))
    .slice(0, MAX_OPEN_TYPES)
    .reduce((sets: string[][], key) => [...sets, ...sets.map((set) => [...set, key])], [[]]);
  return {
    source,
    heads: [{ name: '', parameters: [] }, ...tree.definitions].map(({ name, parameters }) => ({
      name,
      params: parameters.map((parameter) => parameter.name),
    })),
    sketches: choices.map(read).filter((sketch) => sketch !== undefined),
  };
}

/** Where an argument of one letter stands for a parameter that holds a number. */
function findNumberHoles(tree: Tree): Set<number> {
  const numbers = numberParameters(tree);
  const places = new Set<number>();
  for (const { name, args } of [tree.main, ...tree.definitions.map(({ code }) => code)].flatMap(
    callsIn,
  )) {
    tree.definitions
      .find((callee) => callee.name === name)
      ?.parameters.forEach((parameter, i) => {
        const arg = args.at(i);
        const isLetter = arg?.kind === 'code' && arg.body.length === 1;
        if (isLetter && numbers.has(name + parameter.name)) places.add(arg.body[0].span.start);
      });
  }
  return places;
}
