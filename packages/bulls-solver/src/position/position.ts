import { checkInteger, checkKeys, checkObject, isList } from '../checks.js';
import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { at, BullsError, quote } from '../error.js';
import { tidyCode } from '../rules/code.js';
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
}

/** A position as a caller writes it. */
export interface PositionOptions {
  /** Default: the classic game. */
  readonly rules?: RulesOptions;
  /** At most 200 turns, whose replies may be text. Default: none. */
  readonly history?: readonly { readonly guess: string; readonly reply: Reply | string }[];
}

export const MAX_TURNS = 200;

/** Makes a position, and checks each turn of it. */
export function createPosition(options: PositionOptions = {}): Position {
  checkKeys('Options', options, ['rules', 'history']);
  const { rules = {}, history = [] } = options;
  return checkPosition({ rules, history });
}

/** The position after one more turn. A won game takes no more. */
export function addTurn(position: Position, guess: string, reply: Reply | string): Position {
  const { rules, history } = checkPosition(position);
  return checkPosition({ rules, history: [...history, { guess, reply }] });
}

/** The position without its last turn, if it has one. */
export function undoTurn(position: Position): Position {
  const { rules, history } = checkPosition(position);
  return { rules, history: history.slice(0, -1) };
}

/** The position with another reply in `turn`, counted from 1. A win drops the turns after it. */
export function editReply(position: Position, turn: number, reply: Reply | string): Position {
  const { rules, history } = checkPosition(position);
  const index = checkInteger('turn', turn, 1, history.length) - 1;
  const edited = history.with(index, { ...history[index], reply: readReply(reply, rules) });
  return {
    rules,
    history: edited[index].reply.bulls === rules.length ? edited.slice(0, turn) : edited,
  };
}

export function checkPosition(position: unknown): Position {
  const code = 'invalid-position';
  const { rules: options, history: turns } = checkObject('A position', position, code);
  const rules = createRules(checkObject('rules', options, code));
  if (!isList(turns)) throw new BullsError(code, `history must be a list, not ${quote(turns)}.`);
  if (turns.length > MAX_TURNS) {
    throw new BullsError('too-large', `A game has at most ${MAX_TURNS} turns.`);
  }
  const history: Turn[] = [];
  for (const turn of turns) {
    at(`Turn ${history.length + 1}`, () => {
      if (isWon({ rules, history })) throw new BullsError('game-over', 'The game is already won.');
      const { guess, reply } = checkObject('A turn', turn, code);
      history.push({ guess: tidyCode(guess, rules), reply: readReply(reply, rules) });
    });
  }
  return { rules, history };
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
