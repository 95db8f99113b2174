export type { Exhaustion, ShapeName } from './job/shape.js';
export type { SearchPool } from './schedule/runner.js';
export { search } from './search.js';
export { SHAPE_NAMES } from './schedule/shapes.js';
export type {
  NearMiss,
  SearchEffort,
  SearchFailure,
  SearchMiss,
  SearchOptions,
  SearchProgress,
  SearchResult,
  SearchSuccess,
  Solution,
} from './types.js';
export { runSearchUnit } from './schedule/unit.js';
export type { SearchUnit, SearchUnitResult } from './schedule/unit.js';
export type { StartingPoint } from './savings.js';
export type { SearchState } from './state.js';
