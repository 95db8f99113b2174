// All that searches or scans the candidates runs here, so that typing never waits for it.
import {
  addTurn,
  countCandidates,
  findOtherRules,
  listCandidates,
  score,
  suggest,
} from '@kit/bulls-solver';
import type { Advice, Position } from '@kit/bulls-solver';
import { checkNotes, listHints, review } from '@kit/bulls-solver/coach';
import type { MoveReview, Review } from '@kit/bulls-solver/coach';
import { OPPONENTS, playOpponent, type OpponentName } from '@kit/bulls-solver/game';
import { expose } from 'comlink';

export interface Report extends Review {
  /** Each with the candidates before it, where they are few enough to read. */
  readonly moves: readonly (MoveReview & { readonly shortlist: readonly string[] })[];
  /** The guesses that the solver takes for the same secret, if one was fixed. */
  readonly solverGuesses: number | null;
}

const MAX_SHORTLIST = 12;

function report(position: Position, secret: string | null): Report {
  const { rules, history } = position;
  const reviewed = review(position);
  return {
    ...reviewed,
    moves: reviewed.moves.map((move, index) => {
      const before = { rules, history: history.slice(0, index) };
      return { ...move, shortlist: move.before > MAX_SHORTLIST ? [] : listCandidates(before) };
    }),
    solverGuesses: secret === null ? null : solve({ rules, history: [] }, secret),
  };
}

function solve(position: Position, secret: string): number {
  const { guess } = suggest(position);
  if (guess === null) return position.history.length;
  return solve(addTurn(position, guess, score(secret, guess, position.rules)), secret);
}

function nextGuess(position: Position, opponent: OpponentName, seed: string): Advice {
  return suggest(position, { strategy: OPPONENTS[opponent], seed });
}

const coach = {
  checkNotes,
  countCandidates,
  findOtherRules,
  listHints,
  nextGuess,
  playOpponent,
  report,
};
export type Coach = typeof coach;

expose(coach);
