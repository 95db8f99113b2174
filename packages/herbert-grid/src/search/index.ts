export { search } from './search.js';
export { SHAPE_NAMES } from './shapes.js';
export type {
  Exhaustion,
  SearchEffort,
  SearchFailure,
  SearchOptions,
  SearchPool,
  SearchProgress,
  SearchResult,
  SearchSuccess,
  ShapeName,
  Solution,
} from './types.js';
export { runSearchUnit } from './unit.js';
export type { SearchUnit, SearchUnitResult } from './unit.js';
