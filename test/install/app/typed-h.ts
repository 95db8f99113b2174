// h-lang's command types: inferred from `commands`, and Herbert's three wherever that is left out.
import { compile, createDebugger, createMachine, englishMessages, parseProgram } from '@kit/h-lang';
import type { Command, Diagnostic, HMessages, Machine, MachineOptions, Program } from '@kit/h-lang';
import { judge } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';

interface Settings extends MachineOptions {
  readonly speed?: number;
}

export function herberts(settings: Settings, made: ReturnType<typeof createMachine>): Machine[] {
  const program: Program | null = parseProgram('s', settings).program;
  const inferred = createMachine(program ?? 's', settings);
  const commands: Command[] = [...inferred, ...createMachine('s', { maxCommands: 1 })];
  return [inferred, made, createMachine(compile(commands.join('')))];
}

export const ownProblem: Diagnostic = {
  code: 'title',
  severity: 'warning',
  span: { start: 0, end: 1 },
  message: '',
  mend: '',
  related: [],
};

export function own(letters: string): void {
  const program = compile('sp', { commands: 'sp' });
  const verbs = { s: 'step', p: 'pick' };
  for (const command of createMachine(program, { maxCommands: 5 })) verbs[command].trim();
  for (const command of createDebugger('p', { commands: 'sp' }).stepOver()) verbs[command].trim();
  // @ts-expect-error There is no verb for l.
  for (const command of createMachine('s', { commands: 'spl' })) verbs[command].trim();
  // @ts-expect-error Letters that are known only at run time may be any.
  for (const command of createMachine('s', { commands: letters })) verbs[command].trim();
  // @ts-expect-error Herbert cannot pick.
  judge(getLevel('challenge'), program);
}

export function tables(): HMessages[] {
  const { title, ...lacking } = englishMessages;
  // @ts-expect-error An entry is missing.
  const incomplete: HMessages = lacking;
  return [incomplete, { ...lacking, title, 'too-deep': ({ limit }) => limit.toFixed() }];
}
