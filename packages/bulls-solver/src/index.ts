export { BullsError, type BullsErrorCode } from './error.js';
export { formatMessage } from './format-message.js';
export { englishMessages, type BullsMessage, type BullsMessages } from './messages/english.js';
export {
  countCandidates,
  listCandidates,
  splitCandidates,
  type Part,
  type Split,
} from './position/candidates.js';
export { findOtherRules } from './position/other-rules.js';
export {
  addTurn,
  createPosition,
  editReply,
  undoTurn,
  type Position,
  type PositionOptions,
  type Turn,
} from './position/position.js';
export type { Suspect } from './position/suspects.js';
export { formatCode, parseCode, type CodeRole } from './rules/code.js';
export { formatCodeList, parseCodeList } from './rules/code-list.js';
export type { Notation, NotationName, ReplyWords } from './rules/notation.js';
export {
  detectNotation,
  formatReply,
  parseReply,
  type Reply,
  type ReplyOptions,
} from './rules/reply.js';
export {
  countCodes,
  createRules,
  MASTERMIND,
  type Feedback,
  type LeadingZero,
  type Rules,
  type RulesOptions,
} from './rules/rules.js';
export { score } from './rules/score.js';
export { evaluate, type EvaluateOptions, type Evaluation } from './solver/evaluate.js';
export { nextGuess } from './solver/next-guess.js';
export type { SolverOptions } from './solver/options.js';
export type { Reason, Suggestion } from './solver/reason.js';
export {
  rankGuesses,
  suggest,
  type Advice,
  type ContradictionAdvice,
  type OpenAdvice,
  type RankOptions,
  type WonAdvice,
} from './solver/suggest.js';
export { formatBook, parseBook, type Book } from './strategies/book.js';
export { STRATEGIES, type StrategyName } from './strategies/built-in.js';
export { bookApplies } from './strategies/look-up.js';
export type { Choice, Situation, Strategy, StrategyRequest } from './strategies/strategy.js';
