import { checkInteger, checkKeys, checkObject, isList, wrongType } from '../checks.js';
import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { at, BullsError } from '../error.js';
import { message } from '../messages/english.js';
import { tidyCode } from '../rules/code.js';
import { checkNotation, type Notation } from '../rules/notation.js';
import { readReplyText } from '../rules/reply-text.js';
import { readReply, type Reply } from '../rules/reply.js';
import { createRules, type Rules, type RulesOptions } from '../rules/rules.js';

/** A guess and its reply. */
export interface Turn {
  /** The code that was tried. */
  readonly guess: string;
  /** What it scored. */
  readonly reply: Reply;
}

/** All that the guesser knows. It is plain data, and no function changes it. */
export interface Position {
  /** The rules of the game. */
  readonly rules: Rules;
  /** The turns so far, oldest first. */
  readonly history: readonly Turn[];
  /** How later replies are read. It is there if it was given, or if pegs such as `AB` showed it. */
  readonly notation?: Notation;
}

/** A position as a caller writes it. */
export interface PositionOptions {
  /** Default: the classic game. */
  readonly rules?: RulesOptions;
  /** At most 200 turns, whose replies may be text. Default: none. */
  readonly history?: readonly { readonly guess: string; readonly reply: Reply | string }[];
  /** How the game writes its replies. Default: as the first reply that shows a notation does. */
  readonly notation?: Notation;
}

export const MAX_TURNS = 200;

/** Makes a position, and checks each turn of it. */
export function createPosition(options: PositionOptions = {}): Position {
  checkKeys('options', options, ['rules', 'history', 'notation']);
  const { rules = {}, history = [], notation } = options;
  return checkPosition({ rules, history, notation });
}

/** The position after one more turn. A won game takes no more. */
export function addTurn(position: Position, guess: string, reply: Reply | string): Position {
  const checked = checkPosition(position);
  return checkPosition({ ...checked, history: [...checked.history, { guess, reply }] });
}

/** The position without its last turn, if it has one. */
export function undoTurn(position: Position): Position {
  const checked = checkPosition(position);
  return { ...checked, history: checked.history.slice(0, -1) };
}

/** The position with another reply in `turn`, counted from 1. A win drops the turns after it. */
export function editReply(position: Position, turn: number, reply: Reply | string): Position {
  const checked = checkPosition(position);
  const { rules, history, notation } = checked;
  const index = checkInteger('turn', turn, 1, history.length) - 1;
  const edited = history.with(index, {
    ...history[index],
    reply: readReply(reply, rules, notation),
  });
  return {
    ...checked,
    history: edited[index].reply.bulls === rules.length ? edited.slice(0, turn) : edited,
  };
}

export function checkPosition(position: unknown): Position {
  const code = 'invalid-position';
  const { rules: options, history: turns, notation } = checkObject('position', position, code);
  const rules = createRules(checkObject('rules', options, code));
  if (!isList(turns)) throw wrongType('history', 'a list', turns, code);
  if (turns.length > MAX_TURNS) {
    throw new BullsError('too-large', message('too-many-turns', { limit: MAX_TURNS }));
  }
  const game =
    notation === undefined
      ? findNotation(turns)
      : { notation: checkNotation(notation), isKept: true };
  const history: Turn[] = [];
  const readTurn = (turn: unknown): Turn => {
    if (isWon({ rules, history })) throw new BullsError('game-over', message('already-won', {}));
    const { guess, reply } = checkObject('turn', turn, code);
    return { guess: tidyCode(guess, rules), reply: readReply(reply, rules, game?.notation) };
  };
  for (const turn of turns) {
    history.push(at('in-turn', { turn: history.length + 1 }, () => readTurn(turn)));
  }
  return { rules, history, ...(game?.isKept && { notation: game.notation }) };
}

/**
 * The first notation that a reply shows, other than the default. A position keeps it only for a game
 * that writes pegs, whose next `BB` or `-` would otherwise be misread; a bare `2B` is refused instead.
 */
function findNotation(
  turns: readonly unknown[],
): { notation: Notation; isKept: boolean } | undefined {
  for (const turn of turns) {
    const { reply } = Object(turn) as { reply?: unknown };
    const { notation = 'bc', isPegs = false } =
      (typeof reply === 'string' ? readReplyText(reply, 0) : undefined) ?? {};
    if (notation !== 'bc') return { notation, isKept: isPegs };
  }
  return undefined;
}

export function isWon({ rules, history }: Position): boolean {
  return history.at(-1)?.reply.bulls === rules.length;
}

/** A checked position in the engine's numbers. */
export function nodeOf({ rules, history }: Position): Node {
  const space = spaceOf(rules);
  return history.reduce(
    (node, { guess, reply }) => node.after(space.read(guess), space.packReply(reply)),
    new Node(space),
  );
}

export function positionOf({ space, played, replies }: Node): Position {
  const history = played.map((guess, turn) => ({
    guess: space.write(guess),
    reply: space.unpackReply(replies[turn]),
  }));
  return { rules: space.rules, history };
}
