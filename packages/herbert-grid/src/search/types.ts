import type { Counting, Program } from '@kit/h-lang';
import type { Rules } from '../judge/rules.js';
import type { Position } from '../level/level.js';
import type { Exhaustion, ShapeName } from './job/shape.js';
import type { StartingPoint } from './savings.js';
import type { SearchPool } from './schedule/runner.js';
import type { SearchState } from './state.js';

/** What to search for, and for how long. */
export interface SearchOptions {
  /** Default `strict`. */
  readonly rules?: Rules;
  /** How bytes are counted, in `target` and in the results. Default `standard`. */
  readonly counting?: Counting;
  /** The most steps that a win may take, as the judge counts them. At most 1,000,000, the default. */
  readonly maxSteps?: number;
  /** The form of every answer: a program in which each `?` stands for any code, or for a number. */
  readonly template?: string;
  /** A program to start from. It need not win; if it does, the answer is never longer. */
  readonly from?: Program | string | Uint8Array;
  /** Go on from what `onState` gave. The budgets start afresh. */
  readonly state?: SearchState;
  /** Default 10, or no limit if `maxWork` is given. May be `Infinity`. */
  readonly maxSeconds?: number;
  /** A budget that gives the same result on every device. A core does about 100 million a second. */
  readonly maxWork?: number;
  /** Stop at the first program of at most this many bytes. */
  readonly target?: number;
  /** Default: drawn at random, and reported in the result. */
  readonly seed?: string | number;
  /** Default: all. The first, plain route is made whichever are named. */
  readonly shapes?: readonly ShapeName[];
  /** Do only share `index` (from 1) of `count`. The answer is the shortest that any share finds. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** Default: the calling thread, which is given back every few hundredths of a second. */
  readonly pool?: SearchPool;
  /** Ends the search, which resolves with its best so far. */
  readonly signal?: AbortSignal;
  /** Called with the first solution, and with each shorter one. */
  readonly onSolution?: (solution: Solution) => unknown;
  /** Called about ten times a second, and after each solution. */
  readonly onProgress?: (progress: SearchProgress) => unknown;
  /** Called every five seconds, and however the search ends. */
  readonly onState?: (state: SearchState) => unknown;
}

/** A program that the judge has confirmed. */
export interface Solution {
  readonly source: string;
  readonly bytes: number;
  /** True if the level has no byte limit. */
  readonly withinLimit: boolean;
  /** The commands that it takes to win. */
  readonly steps: number;
  /** The shape that found it. */
  readonly shape: ShapeName;
}

/** A program that does not win, but presses many pads for its length. */
export interface NearMiss {
  readonly source: string;
  readonly bytes: number;
  /** The most white pads that it has down at one time. */
  readonly pressed: number;
}

/** How far a search has come. */
export interface SearchEffort {
  /** The rules that its solutions and its claims are for. */
  readonly rules: Rules;
  /** With `shard`, these speak of its share alone. */
  readonly exhausted: readonly Exhaustion[];
  /** What `maxWork` counts. */
  readonly work: number;
  readonly seconds: number;
  readonly seed: string;
  /** Only with the option `from`. */
  readonly from?: StartingPoint;
}

/** The best solution so far. */
export interface SearchProgress extends Solution, SearchEffort {}

/** What every result has. */
interface SearchEnding extends SearchEffort {
  /** Up to five, most pads first. Each is shorter than the solution and than those before it. */
  readonly nearMisses: readonly NearMiss[];
}

/** The shortest program found. */
export interface SearchSuccess extends Solution, SearchEnding {
  /**
   * Why the search ended. Only `minimal` says that no shorter program exists; `exhausted` says that
   * the shapes have nothing shorter left to try.
   */
  readonly outcome: 'minimal' | 'exhausted' | 'target' | 'budget' | 'aborted';
  readonly unreachable: readonly [];
}

/** No program wins the level under these rules. */
export interface SearchFailure extends SearchEnding {
  readonly outcome: 'unwinnable';
  readonly source: null;
  readonly bytes: null;
  readonly withinLimit: false;
  /** The white pads that cannot be pressed together with the rest. */
  readonly unreachable: readonly Position[];
}

/** The level can be won, but no program was found that does so within `maxSteps`, or in the template's form. */
export interface SearchMiss extends SearchEnding {
  readonly outcome: 'not-found';
  readonly source: null;
  readonly bytes: null;
  readonly withinLimit: false;
  readonly unreachable: readonly [];
}

/** `source` is null unless it is a success. */
export type SearchResult = SearchSuccess | SearchFailure | SearchMiss;
