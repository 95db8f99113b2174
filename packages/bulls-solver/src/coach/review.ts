import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { splitOf, type Split } from '../position/candidates.js';
import { checkPosition, isWon, type Position, type Turn } from '../position/position.js';
import { readOptions, type SolverOptions } from '../solver/options.js';
import { Appraiser } from './appraiser.js';
import { remarkOn, type Clash, type Remark } from './remarks.js';

/** One move, judged by what the player knew when making it. */
export interface MoveReview extends Turn {
  /** The turn, counted from 1. */
  readonly turn: number;
  /** How many secrets fitted before it. */
  readonly before: number;
  /** How many fit after it. */
  readonly remaining: number;
  /** How it divided the candidates. */
  readonly split: Split;
  /** The move of the marking strategy. Others may be as good: see `lost`. */
  readonly best: string;
  /** How that would have divided them. */
  readonly bestSplit: Split;
  /** The guesses given away on average: 0 for a best move, 1 for a guess that can tell nothing. */
  readonly lost: number;
  /** False if `lost` is an estimate. */
  readonly exact: boolean;
  /** From 0 to 100: 100 × (1 − `lost`), rounded down. */
  readonly skill: number;
  /** From 0 to 100: the share of the candidates whose reply would have left more, and half of the ties. */
  readonly luck: number;
  /** The earlier turns by whose replies this guess could not be the secret. */
  readonly ignoredTurns: readonly number[];
  /** What a coach would say, the verdict first. */
  readonly remarks: readonly Remark[];
}

/** A game, judged move by move. */
export interface Review {
  /** With `contradiction`, the moves end before the reply that left no secret. */
  readonly status: 'open' | 'won' | 'contradiction';
  /** The name of the marking strategy. */
  readonly strategy: string;
  /** The moves, in order. */
  readonly moves: readonly MoveReview[];
  /** The sum of the moves' `lost`. */
  readonly lost: number;
  /** Whether no move's `lost` is an estimate. */
  readonly exact: boolean;
  /** The mean skill of the moves, rounded down, or null without moves. */
  readonly skill: number | null;
  /** The mean luck of the moves that could have had more than one reply; 50 without any. */
  readonly luck: number;
}

/** Reviews a game, won or not. Its searches share six times `maxWork`; past that it estimates. */
export function review(position: Position, options: SolverOptions = {}): Review {
  const checked = checkPosition(position);
  const space = spaceOf(checked.rules);
  const { strategy, request } = readOptions(options, space);
  const appraiser = new Appraiser(strategy, request);
  const moves: MoveReview[] = [];
  let node = new Node(space);
  for (const turn of checked.history) {
    const next = node.after(space.read(turn.guess), space.packReply(turn.reply));
    if (next.secrets.length === 0) break;
    moves.push(reviewMove(node, next, turn, appraiser));
    node = next;
  }
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  const lucks = moves.filter(({ split }) => split.parts.length > 1).map(({ luck }) => luck);
  const ending = isWon(checked) ? 'won' : 'open';
  return {
    status: moves.length < checked.history.length ? 'contradiction' : ending,
    strategy: strategy.name,
    moves,
    lost: sum(moves.map(({ lost }) => lost)),
    exact: moves.every(({ exact }) => exact),
    skill:
      moves.length > 0 ? Math.floor(sum(moves.map(({ skill }) => skill)) / moves.length) : null,
    luck: lucks.length > 0 ? Math.round(sum(lucks) / lucks.length) : 50,
  };
}

function reviewMove(node: Node, next: Node, turn: Turn, appraiser: Appraiser): MoveReview {
  const { space } = node;
  const guess = next.played[node.played.length];
  const reply = space.packReply(turn.reply);
  const { best, lost, exact } = appraiser.appraise(node, guess);
  const clashes = findClashes(node, guess);
  const move = {
    turn: next.played.length,
    ...turn,
    before: node.secrets.length,
    remaining: next.secrets.length,
    split: splitOf(node, guess),
    best: space.write(best),
    bestSplit: splitOf(node, best),
    lost,
    exact,
    // The small term undoes the rounding of fractions such as 1 − 0.8.
    skill: Math.floor(100 * (1 - lost) + 1e-9),
    luck: luckOf(node.sizes(guess), reply),
    ignoredTurns: clashes.map((clash) => clash.turn),
  };
  return { ...move, remarks: remarkOn(move, clashes, reply === space.win) };
}

function luckOf(sizes: readonly number[], reply: number): number {
  const leftBy = (each: number): number => (each === sizes.length - 1 ? 0 : sizes[each]);
  let worse = 0;
  let all = 0;
  sizes.forEach((size, other) => {
    worse += (size * (Math.sign(leftBy(other) - leftBy(reply)) + 1)) / 2;
    all += size;
  });
  return Math.round((100 * worse) / all);
}

function findClashes({ space, played, replies }: Node, guess: number): Clash[] {
  const asSecret = new Node(space, [guess]);
  return played.flatMap((earlier, index) => {
    const needed = asSecret.sizes(earlier).indexOf(1);
    if (needed === replies[index]) return [];
    return {
      turn: index + 1,
      guess: space.write(earlier),
      given: space.unpackReply(replies[index]),
      needed: space.unpackReply(needed),
    };
  });
}
