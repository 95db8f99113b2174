export type { Mark, PlaceMark, SymbolMark } from '../position/marks.js';
export { calendarDate } from './calendar.js';
export { dailySecret } from './daily.js';
export {
  createDuel,
  formatDuel,
  parseDuel,
  playDuel,
  playOpponent,
  type Duel,
  type DuelOptions,
  type DuelSide,
  type DuelSideOptions,
} from './duel.js';
export { formatGame, parseGame, type Game, type GameMode } from './game.js';
export { createGame, giveUp, playGuess, type GameOptions } from './host.js';
export { recordHint, setNotes, toggleNote } from './notes.js';
export { OPPONENTS, type Opponent, type OpponentName } from './opponents.js';
export { checkPartialGuess, type PartialGuess } from './partial-guess.js';
export {
  createPracticeStatistics,
  formatPracticeStatistics,
  parsePracticeStatistics,
  recordPracticeGame,
  summarizePracticeStatistics,
  type PracticeStatistics,
} from './practice.js';
export { describeOutcome, formatShareText, type ShareOptions } from './share.js';
export {
  createStatistics,
  formatStatistics,
  parseStatistics,
  recordGame,
  summarizeStatistics,
  type DailyResult,
  type Statistics,
  type StatisticsSummary,
} from './statistics.js';
export { viewGame, type GameView } from './view.js';
