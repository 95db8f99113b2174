import { jsonOption, plural, print, printJson } from '@kit/terminal';
import type { Command } from 'commander';
import { readProgram, type ProgramFlags } from '../input.js';
import {
  commandsOption,
  countingOption,
  dialectOption,
  evalOption,
  programArgument,
} from '../options.js';

interface Flags extends ProgramFlags<string> {
  readonly json?: boolean;
}

async function check(path: string | undefined, flags: Flags): Promise<void> {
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

export function addCheck(herbert: Command): void {
  herbert
    .command('check')
    .description("report a program's errors and warnings, and count its bytes")
    .addArgument(programArgument())
    .addOption(evalOption())
    .addOption(commandsOption())
    .addOption(dialectOption())
    .addOption(countingOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert check -e "a(X):sa(X-1)\\na(sr)"
  herbert check answer.h --dialect hoj
  herbert check -e "a:spa\\na" --commands slrp

Exit status: 0 valid, warnings or not; 1 not valid.`,
    )
    .action(check);
}
