// `--notation` holds for every reply that the process reads or prints.
import { formatReply, type NotationName, type Position, type Reply } from '@kit/bulls-solver';
import { flag, plural, printJson } from '@kit/terminal';

let notation: NotationName | undefined;

export const NOTATION_FLAG = flag(
  '--notation <name>',
  'read and write replies as 1b2c, 1A2B, 1S2B, 1H2B, 1EAT 2BITE or +--',
  ['bc', 'ab', 'sb', 'hb', 'eat-bite', 'plus-minus'],
);
const checkName = NOTATION_FLAG.parseArg;
NOTATION_FLAG.argParser((name) => (notation = checkName?.(name, notation)));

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

/** Prints one JSON value, with replies as `1b2c`. */
export function printResult(value: unknown): void {
  printJson(value, (key, item) =>
    key === 'reply' && typeof item === 'object' && item ? showReply(item as Reply) : item,
  );
}
