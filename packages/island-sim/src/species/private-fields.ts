// A `#field` cannot be listed at run time, so it is looked for in the source of the class.

/** Comments and quoted strings, in which a `#` means nothing. */
const NOT_CODE = /\/\*[^]*?\*\/|\/\/.*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g;
const USE = /\.(#[\p{ID_Continue}$]+)/gu;
/** A private method or a static member, neither of which holds an instance's data. */
const HARMLESS = /\bstatic\s*(#[\p{ID_Continue}$]+)|(?<!\.)(#[\p{ID_Continue}$]+)\s*\(/gu;

/** The name of a private field that a class or one of its ancestors uses, however it is laid out. */
export function findPrivateField(type: unknown): string | undefined {
  if (typeof type !== 'function') return undefined;
  const code = Function.prototype.toString.call(type).replace(NOT_CODE, ' ');
  const harmless = Array.from(code.matchAll(HARMLESS), (match) => match.at(1) ?? match[2]);
  const used = Array.from(code.matchAll(USE), (match) => match[1]);
  // Declared as well as used, which rules out such text as `see.#1` in a template.
  const isDeclared = (name: string): boolean =>
    code
      .split(name)
      .slice(0, -1)
      .some((before) => !before.endsWith('.'));
  return (
    used.find((name) => !harmless.includes(name) && isDeclared(name)) ??
    findPrivateField(Object.getPrototypeOf(type))
  );
}
