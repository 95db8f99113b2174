export type { Mark, PlaceMark, SymbolMark } from '../position/marks.js';
export { calendarDate } from './calendar.js';
export { dailySecret } from './daily.js';
export {
  createDuel,
  playDuel,
  playOpponent,
  type Duel,
  type DuelMove,
  type DuelOptions,
  type DuelSide,
  type DuelSideOptions,
} from './duel.js';
export { viewDuel, type DuelView } from './duel-view.js';
export { formatRules } from './format-rules.js';
export type { Game, GameMode } from './game.js';
export { createGame, giveUp, playGuess, type GameOptions } from './host.js';
export { recordHint, setNotes, toggleNote } from './notes.js';
export { OPPONENTS, type Opponent, type OpponentName } from './opponents.js';
export { checkPartialGuess, type PartialGuess } from './partial-guess.js';
export {
  formatDuel,
  formatGame,
  parseDuel,
  parseDuelView,
  parseGame,
  parseGameView,
} from './saves.js';
export { describeOutcome, formatShareText, type ShareOptions } from './share.js';
export {
  createStatistics,
  formatStatistics,
  mergeStatistics,
  parseStatistics,
  recordGame,
  recordPracticeGame,
  type DailyResult,
  type Statistics,
  // One record holds both kinds of game. These names are for a host that keeps the two apart.
  createStatistics as createPracticeStatistics,
  formatStatistics as formatPracticeStatistics,
  parseStatistics as parsePracticeStatistics,
  type Statistics as PracticeStatistics,
} from './statistics.js';
export {
  summarizePracticeStatistics,
  summarizeStatistics,
  type StatisticsSummary,
} from './summary.js';
export { viewGame, type GameView } from './view.js';
