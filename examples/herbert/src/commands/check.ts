import { JSON_FLAG, plural, print, printJson, type FlagsOf } from '@kit/terminal';
import { readProgram } from '../input.js';
import { LANGUAGE_FLAGS, PROGRAM_ARGUMENT } from '../options.js';

export const DESCRIPTION = "report a program's errors and warnings, and count its bytes";
export const ARGUMENTS = PROGRAM_ARGUMENT;
export const FLAGS = [...LANGUAGE_FLAGS, JSON_FLAG];
export const HELP = `
Examples:
  herbert check -e "a(X):sa(X-1)\\na(sr)"
  herbert check answer.h --dialect hoj
  herbert check -e "a:spa\\na" --commands slrp

Exit status: 0 valid, warnings or not; 1 not valid.`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(path: string | undefined, flags: Flags): Promise<void> {
  const { program, bytes, diagnostics, problems } = await readProgram(path, flags);
  const valid = program !== null;
  process.exitCode = valid ? 0 : 1;
  if (flags.json) {
    printJson({ valid, bytes, diagnostics });
    return;
  }
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  if (problems) print(`${problems}\n`);
  const summary = valid
    ? `Valid: ${plural(bytes, 'byte')}`
    : `Not valid: ${plural(errors, 'error')}`;
  print(`${summary}${warnings > 0 ? `, ${plural(warnings, 'warning')}` : ''}.`);
}
