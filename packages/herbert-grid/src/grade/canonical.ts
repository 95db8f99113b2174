const NAME = /(?![slr])[a-zA-Z]/g;

/**
 * One text for all programs that differ only in their names, in the order of their definitions and in
 * definitions that are never called. It takes a program as `formatProgram` writes it.
 */
export function canonicalForm(formatted: string): string {
  const lines = formatted.split('\n');
  const definitions = new Map(lines.slice(0, -1).map((line) => [line[0], line]));
  const procedures: string[] = [];

  /** Replaces each name by its place in the order in which the names first appear. */
  function rename(line: string): string {
    const parameters: string[] = [];
    return line.replace(NAME, (name) => {
      const [kind, names] = definitions.has(name) ? ['f', procedures] : ['p', parameters];
      if (!names.includes(name)) names.push(name);
      return `<${kind}${names.indexOf(name)}>`;
    });
  }

  const renamed = [rename(lines[lines.length - 1])];
  // The list grows as the loop goes, by the procedures that each one calls.
  for (const name of procedures) renamed.push(rename(definitions.get(name) ?? ''));
  return renamed.join('\n');
}
