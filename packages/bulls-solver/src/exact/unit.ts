import { checkInteger, checkObject, wrongType } from '../checks.js';
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { refusal } from '../error.js';
import { memoize } from '../memoize.js';
import { checkPosition, nodeOf, positionOf, type Turn } from '../position/position.js';
import { IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import { createRules, type Rules } from '../rules/rules.js';
import type { Memory } from '../search/memory.js';
import { Scanner, type Steps } from '../search/scanner.js';
import { Search } from '../search/search.js';
import { searchFor } from './objective.js';
import { Planner } from './planner.js';
import type { PlayTree } from './tree.js';

/** A piece of a proof, as plain data. Hand it to `runProofUnit` of the same version, unchanged. */
export interface ProofUnit {
  /** The rules as JSON, since one text is far quicker to send and compare than lists of words. */
  readonly rules: string;
  /** Where to start. */
  readonly history: readonly Turn[];
  /** The first guess, or null to find the best. */
  readonly guess: string | null;
  /** The guesses that a game may still take, or null for any number. */
  readonly maxGuesses: number | null;
  /** Whether a plan may pass `maxGuesses` for some secrets, as few as it can. */
  readonly mostWins?: boolean;
  /** The cost of the best plan so far: its total, if it loses no game. Only a lower one is wanted. */
  readonly bound: number;
  /** The budget, or null for none. */
  readonly maxWork: number | null;
}

/** What came of a `ProofUnit`. */
export interface ProofUnitResult {
  /** The best plan, if it beats the bound. */
  readonly tree: PlayTree | null;
  /** False if the budget ran out. */
  readonly finished: boolean;
  /** The work spent. */
  readonly work: number;
}

/** The units of a proof meet the same positions, so a worker remembers those of its last rules. */
let remembered:
  { readonly json: string; readonly rules: Rules; readonly memory: Memory } | undefined;

/** Does one unit, for a worker to call. It holds its thread, and keeps a cache of up to about 200 MB. */
export function runProofUnit(unit: ProofUnit): ProofUnitResult {
  const { rules: json, history } = checkObject('unit', unit);
  if (typeof json !== 'string') throw wrongType('unit.rules', 'text', json);
  if (remembered?.json !== json) {
    remembered = { json, rules: createRules(JSON.parse(json) as Rules), memory: new Map() };
  }
  // The same object of rules finds the list of codes that was made for it.
  const node = checkSize(nodeOf(checkPosition({ rules: remembered.rules, history })));
  const scanner = new Scanner(node.space, node.secrets.length);
  scanner.pauseAt = checkInteger('maxWork', unit.maxWork ?? Infinity, 0);
  const step = solveUnit(new Search(scanner, remembered.memory), node, unit).next();
  return { tree: step.value ?? null, finished: step.done === true, work: scanner.work };
}

const jsonOf = /* @__PURE__ */ memoize((rules: Rules) => JSON.stringify(rules));

/** A position as a unit holds it. */
export function describeNode(node: Node): Pick<ProofUnit, 'rules' | 'history'> {
  const { rules, history } = positionOf(node);
  return { rules: jsonOf(rules), history };
}

export function checkSize(node: Node): Node {
  if (node.secrets.length <= MAX_LOADED) return node;
  throw refusal('too-large', 'too-many-to-prove', {
    count: node.secrets.length,
    limit: MAX_LOADED,
  });
}

export function depthOf(maxGuesses: unknown): number {
  return maxGuesses === null ? UNLIMITED : checkInteger('maxGuesses', maxGuesses, 1, 50);
}

export function* solveUnit(totals: Search, node: Node, unit: ProofUnit): Steps<PlayTree | null> {
  const depth = depthOf(unit.maxGuesses);
  const mostWins = unit.mostWins === true;
  const bound = checkInteger('bound', unit.bound, 0, mostWins ? Infinity : IMPOSSIBLE);
  const search = searchFor({ depth, mostWins }, totals);
  const planner = new Planner(search, totals.scanner);
  if (unit.guess === null) {
    const cost = yield* search.total(node, depth, bound);
    return cost < bound ? yield* planner.bestTree(node, depth) : null;
  }
  const guess = node.space.read(unit.guess);
  const cost = yield* search.totalAfter(node, guess, depth, bound);
  return cost < bound ? yield* planner.treeAfter(node, guess, depth) : null;
}
