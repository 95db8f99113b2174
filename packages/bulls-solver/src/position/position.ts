import { checkInteger, checkKeys, checkObject, isList, wrongType } from '../checks.js';
import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { at, refusal } from '../error.js';
import { readCode, writeCode } from '../rules/code.js';
import { checkNotation, type Notation } from '../rules/notation.js';
import { checkMarksFit, detectNotation, readReply, type Reply } from '../rules/reply.js';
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
  /** How later replies are read. It is there if it was given, or once a reply such as `1A2B` shows it. */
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
  const { history } = checked;
  const index = checkInteger('turn', turn, 1, history.length) - 1;
  const edited = { guess: history[index].guess, reply };
  const start = checkPosition({ ...checked, history: [...history.slice(0, index), edited] });
  if (isWon(start)) return start;
  return checkPosition({ ...start, history: [...start.history, ...history.slice(turn)] });
}

/** A turn is frozen once it is checked, so only one from elsewhere, such as JSON, needs a look. */
const checkedTurns = /* @__PURE__ */ new WeakMap<
  object,
  /** A reply that was given in no known notation is read again when one shows: `-` may be a cow. */
  { readonly rules: Rules; readonly unsettled?: string }
>();

export function checkPosition(position: unknown): Position {
  const code = 'invalid-position';
  const {
    rules: options,
    history: turns,
    notation: given,
  } = checkObject('position', position, code);
  const rules = createRules(checkObject('rules', options, code));
  if (!isList(turns)) throw wrongType('history', 'a list', turns, code);
  if (turns.length > MAX_TURNS) {
    throw refusal('too-large', 'too-many-turns', { limit: MAX_TURNS });
  }
  const notation = given === undefined ? findNotation(turns, rules) : checkNotation(given);
  const history: Turn[] = [];
  for (const turn of turns) {
    at('in-turn', { turn: history.length + 1 }, () => {
      if (isWon({ rules, history })) throw refusal('game-over', 'already-won', {});
      history.push(checkTurn(checkObject('turn', turn, code), rules, notation));
    });
  }
  return { rules, history, ...(notation && { notation }) };
}

function checkTurn(turn: Partial<Turn>, rules: Rules, notation?: Notation): Turn {
  const known = checkedTurns.get(turn);
  if (known?.rules === rules && !(notation && known.unsettled)) return turn as Turn;
  const given = known?.unsettled ?? turn.reply;
  const guess = readCode(turn.guess, rules);
  const reply = Object.freeze(readReply(given, rules, notation));
  checkMarksFit(reply, guess, rules);
  const checked = Object.freeze({ guess: writeCode(guess, rules), reply });
  checkedTurns.set(checked, {
    rules,
    ...(!notation && typeof given === 'string' && { unsettled: given }),
  });
  return checked;
}

/** The first notation that a reply shows, other than the default. */
function findNotation(turns: readonly unknown[], { feedback }: Rules): Notation | undefined {
  if (feedback === 'places') return undefined;
  return turns
    .map((turn) => detectNotation((Object(turn) as { reply: string }).reply))
    .find((notation) => notation !== undefined && notation !== 'bc');
}

export function isWon({ rules, history }: Position): boolean {
  return history.at(-1)?.reply.bulls === rules.length;
}

/** A checked position in the engine's numbers. */
export function nodeOf({ rules, history }: Position): Node {
  const space = spaceOf(rules);
  return history.reduce(
    (node, { guess, reply }) => node.after(space.read(guess), space.scoring.pack(reply)),
    new Node(space),
  );
}

export function positionOf({ space, played, replies }: Node): Position {
  const history = played.map((guess, turn) => ({
    guess: space.write(guess),
    reply: space.scoring.unpack(replies[turn]),
  }));
  return { rules: space.rules, history };
}
