// h-lang's command types: inferred from `commands`, and Herbert's three wherever that is left out.
import { compile, createDebugger, createMachine } from '@kit/h-lang';
import { judge } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';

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
