// The plain savings in a user's program: those that need no search.

import { type Program as HProgram, formatProgram as formatTree, parseProgram } from '@kit/h-lang';
import { type HerbertMessage, createMessage } from '../messages/messages.js';
import { type Problem, verdictOn } from './job/job.js';
import { fromTree } from './program/from-tree.js';
import { tidy } from './program/tidy.js';
import { type Program, formatProgram, mainLine } from './program/tree.js';

/** What became of the program given as `from`, before the search began. */
export interface StartingPoint {
  /** The program after the plain savings. */
  readonly source: string;
  readonly bytes: number;
  readonly bytesBefore: number;
  readonly solved: boolean;
  readonly changes: readonly HerbertMessage[];
}

const QUARTER_TURNS = ['', 'r', 'll', 'l'];

function shortestTurn(turns: string): string {
  const lefts = turns.replaceAll('r', '').length;
  const shortest = QUARTER_TURNS[(turns.length + 2 * lefts) % 4];
  return shortest.length < turns.length ? shortest : turns;
}

export function treeOf(source: string): Program | undefined {
  const { program } = parseProgram(source);
  return program ? fromTree(program) : undefined;
}

export function makeSavings(problem: Problem, given: HProgram): StartingPoint {
  let { source } = given;
  let verdict = verdictOn(problem, source);
  const changes: HerbertMessage[] = [];

  /** Takes a rewrite that is shorter and loses no win, and gives the bytes saved. */
  function adopt(rewritten: string): number {
    const next = verdictOn(problem, rewritten);
    const saved = verdict.bytes - next.bytes;
    if (saved <= 0 || (verdict.solved && !next.solved) || !parseProgram(rewritten).program)
      return 0;
    [source, verdict] = [rewritten, next];
    return saved;
  }

  // On the text, which keeps the user's names. No procedure can be called l or r.
  const plain = formatTree(given.tree);
  if (adopt(plain.replace(/[lr]+/g, shortestTurn)) > 0) {
    for (const before of new Set(plain.match(/[lr]+/g))) {
      const after = shortestTurn(before);
      if (after !== before) changes.push(createMessage('saved-turns', { before, after }));
    }
  }

  const loose = treeOf(source);
  const tidied = loose ? adopt(formatProgram(tidy(loose))) : 0;
  if (tidied > 0) changes.push(createMessage('saved-procedures', { bytes: tidied }));

  const tree = verdict.solved ? treeOf(source) : undefined;
  if (tree) {
    // A longer start of the main line wins whenever a shorter one does, so bisect.
    const cut = (length: number): Program => tree.with(0, mainLine(tree[0].body.slice(0, length)));
    let [loses, wins] = [0, tree[0].body.length];
    while (wins - loses > 1) {
      const middle = (loses + wins) >> 1;
      if (verdictOn(problem, formatProgram(cut(middle))).solved) wins = middle;
      else loses = middle;
    }
    const bytes = adopt(formatProgram(tidy(cut(wins))));
    if (bytes > 0) changes.push(createMessage('saved-ending', { bytes }));
  }
  return {
    source,
    bytes: verdict.bytes,
    bytesBefore: given.bytes,
    solved: verdict.solved,
    changes,
  };
}
