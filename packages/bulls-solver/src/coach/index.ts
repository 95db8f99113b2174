export type { Mark, PlaceMark, SymbolMark } from '../position/marks.js';
export { listHints, type Hint, type HintOptions } from './hints.js';
export {
  checkNotes,
  deriveNotes,
  type MarkVerdict,
  type Notes,
  type NotesCheck,
  type SymbolChances,
} from './notes.js';
export type { Remark } from './remarks.js';
export { review, type MoveReview, type Review } from './review.js';
