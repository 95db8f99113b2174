import { compile, type Argument, type Call, type Statement } from '@kit/h-lang';

/** What a level can teach, from the simplest to the hardest. */
export const IDEAS = Object.freeze([
  'steps',
  'procedure',
  'loop',
  'parameter',
  'counter',
  'growth',
] as const);

/** One of `IDEAS`. */
export type Idea = (typeof IDEAS)[number];

function callsIn(node: Statement | Argument): Call[] {
  if (node.kind === 'code') return node.body.flatMap(callsIn);
  return node.kind === 'call' ? [node, ...node.args.flatMap(callsIn)] : [];
}

/** Whether an argument is a parameter with more code around it. */
function wrapsParameter(argument: Argument): boolean {
  if (argument.kind !== 'code') return false;
  return argument.body.some((item) =>
    item.kind === 'call'
      ? item.args.some((inner) => inner.kind === 'parameter' || wrapsParameter(inner))
      : item.kind === 'parameter',
  );
}

/** The hardest idea that a program uses. */
export function ideaOf(source: string): Idea {
  const { definitions, main } = compile(source).tree;
  const callsOf = new Map(definitions.map(({ name, code }) => [name, callsIn(code)]));

  function leadsTo(from: string, to: string): boolean {
    const reached = new Set([from]);
    for (const name of reached) for (const call of callsOf.get(name) ?? []) reached.add(call.name);
    return reached.has(to);
  }

  const recursive = [...callsOf].flatMap(([name, calls]) =>
    calls.filter((call) => leadsTo(call.name, name)),
  );
  const args = [callsIn(main), ...callsOf.values()].flat().flatMap((call) => call.args);
  if (recursive.some((call) => call.args.some(wrapsParameter))) return 'growth';
  if (args.some(({ kind }) => kind === 'sum')) return 'counter';
  if (args.length > 0) return 'parameter';
  if (recursive.length > 0) return 'loop';
  return definitions.length > 0 ? 'procedure' : 'steps';
}
