export type { Mark, PlaceMark, SymbolMark } from '../position/marks.js';
export { listHints, type Hint } from './hints.js';
export {
  checkNotes,
  deriveNotes,
  type MarkVerdict,
  type Notes,
  type NotesCheck,
  type SymbolChances,
} from './notes.js';
export type { MoveReview, Remark } from './remarks.js';
export { review, type Review } from './review.js';
