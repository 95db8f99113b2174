import {
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { printCall } from '../syntax/printer.js';
import type { Definition, Span } from '../syntax/tree.js';
import { parseField } from './parse.js';

/** A call, with a field to fill in for each argument. */
function completeCall({ name, parameters }: Definition<string>): Completion {
  const fields = parameters.map((parameter) => `\${${parameter.name}}`);
  const template = fields.length > 0 ? `${name}(${fields.join(',')})` : name;
  return snippetCompletion(template, { label: printCall(name, parameters), type: 'function' });
}

/**
 * Offers the line's parameters and every procedure. A name is whole after one key, and a list that was
 * always open would take the Enter that ends a line, so unasked it opens only where an argument starts.
 */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { tokens, tree } = state.field(parseField);
  const line = state.doc.lineAt(pos);
  const onLine = tokens.filter(({ start }) => start >= line.from && start < line.to);
  const previous = onLine.findLast(({ start }) => start < pos);
  if (previous?.kind === 'comment' || previous?.kind === 'title') return null;

  // Commas may have joined several definitions and the main line.
  const isBefore = ({ start }: Span): boolean => start >= line.from && start <= pos;
  const last = tree.definitions.findLast(({ span }) => isBefore(span));
  const { span: main, body } = tree.main;
  const inMain = body.length > 0 && isBefore(main) && main.start > (last?.span.start ?? -1);
  const owner = inMain ? undefined : last;
  const colon = owner && onLine.find(({ text, start }) => text === ':' && start > owner.span.start);
  if (colon && pos <= colon.start) return null;

  const inSum = previous?.kind === 'operator';
  const startsArgument = inSum || previous?.text === '(' || previous?.text === ',';
  // Until its colon is typed, a head looks like the main line.
  if (!explicit && !(owner && startsArgument)) return null;
  const parameters = (owner?.parameters ?? []).map(({ name }) => ({
    label: name,
    type: 'variable',
    boost: 1,
  }));
  return {
    from: pos,
    options: [...parameters, ...(inSum ? [] : tree.definitions.map(completeCall))],
  };
}
