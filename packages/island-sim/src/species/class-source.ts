// Mistakes in a class that show only in its source text, or only by what it leaves unused.
import { nearMatch } from '../suggest.js';

/** Comments and quoted strings, in which a name means nothing. */
const NOT_CODE = /\/\*[^]*?\*\/|\/\/.*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g;
const USE = /\.(#[\p{ID_Continue}$]+)/gu;
/** A private method or a static member, neither of which holds an instance's data. */
const HARMLESS = /\bstatic\s*(#[\p{ID_Continue}$]+)|(?<!\.)(#[\p{ID_Continue}$]+)\s*\(/gu;
/** A member's name where it is used. A misspelt override may repeat its mistake after `super`. */
const MEMBER = /(?<=(?<!super)\.)[\w$]+/g;
const STATICS = ['traits', 'measures'];

interface Class {
  readonly prototype: object;
}

/** A class and its ancestors. */
function lineage(type: unknown): Class[] {
  if (typeof type !== 'function' || type === Function.prototype) return [];
  return [type, ...lineage(Object.getPrototypeOf(type))];
}

const codeOf = (type: Class): string =>
  Function.prototype.toString.call(type).replace(NOT_CODE, ' ');

function privateFieldIn(code: string): string | undefined {
  const harmless = Array.from(code.matchAll(HARMLESS), (match) => match.at(1) ?? match[2]);
  const used = Array.from(code.matchAll(USE), (match) => match[1]);
  // Declared as well as used, which rules out such text as `see.#1` in a template.
  const isDeclared = (name: string): boolean =>
    code
      .split(name)
      .slice(0, -1)
      .some((before) => !before.endsWith('.'));
  return used.find((name) => !harmless.includes(name) && isDeclared(name));
}

/** The name of a `#field` that a class or one of its ancestors uses. It cannot be listed at run time. */
export function findPrivateField(type: Class): string | undefined {
  return lineage(type).map(codeOf).map(privateFieldIn).find(Boolean);
}

/** Whether a subclass has its own version of a method of `Animal`, in any copy of this package. */
export function overrides(type: Class, method: string): boolean {
  return lineage(type).filter(({ prototype }) => Object.hasOwn(prototype, method)).length > 1;
}

/** A member that looks like a misspelt hook. One that the class uses itself is a helper, and passes. */
export function findNearMiss(
  type: Class,
  methods: readonly string[],
): { name: string; hook: string } | undefined {
  const classes = lineage(type);
  const used = new Set(classes.map(codeOf).join().match(MEMBER));
  const owners = classes.flatMap((each) => [each, each.prototype]);
  for (const owner of owners) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      const hook = nearMatch(name, typeof owner === 'function' ? STATICS : methods);
      if (hook && !Object.hasOwn(owner, hook) && !used.has(name)) return { name, hook };
    }
  }
  return undefined;
}
