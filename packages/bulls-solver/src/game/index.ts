export type { Mark, PlaceMark, SymbolMark } from '../position/marks.js';
export { calendarDate } from './calendar.js';
export { dailySecret } from './daily.js';
export { formatGame, parseGame, type Game, type GameMode } from './game.js';
export {
  createGame,
  giveUp,
  playGuess,
  recordHint,
  setNotes,
  toggleNote,
  type GameOptions,
} from './host.js';
export { OPPONENTS, type Opponent, type OpponentName } from './opponents.js';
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
