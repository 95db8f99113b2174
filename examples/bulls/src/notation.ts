// `--notation` holds for every reply that the process reads or prints.
import { formatReply, type NotationName, type Position, type Reply } from '@kit/bulls-solver';
import { plural } from '@kit/terminal';
import { Option, type Command } from 'commander';

const NAMES: readonly NotationName[] = ['bc', 'ab', 'sb', 'hb', 'eat-bite', 'plus-minus'];

let notation: NotationName | undefined;

export function addNotationFlag(command: Command): Command {
  const help = 'read and write replies as 1b2c, 1A2B, 1S2B, 1H2B, 1EAT 2BITE or +--';
  return command
    .addOption(new Option('--notation <name>', help).choices(NAMES))
    .hook('preAction', () => {
      ({ notation } = command.opts<{ notation?: NotationName }>());
    });
}

export function chosenNotation(): NotationName | undefined {
  return notation;
}

/** For the library, whose remarks write replies in a position's notation. */
export function withNotation<T extends Position>(position: T): T {
  return { ...position, notation };
}

export function showReply(reply: Reply): string {
  return formatReply(reply, { notation });
}

/** A reply in words that no notation can muddle. */
export function spellReply({ bulls, cows, places }: Reply): string {
  return places ?? `${plural(bulls, 'bull')} and ${plural(cows, 'cow')}`;
}
