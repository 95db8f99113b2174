export type {
  IslandConfig,
  IslandSettings,
  Partly,
  PresetName,
  StopConfig,
} from './config/config.js';
export { PRESETS, type Preset } from './config/presets.js';
export { mergeSettings, type SettingValue } from './config/merge.js';
export { resolveConfig, type SpeciesOptions } from './config/resolve.js';
export { countStartingAnimals } from './config/starting-animals.js';
export { settingWarnings, type IslandWarning } from './config/warnings.js';
export type { Measure } from './engine/measures.js';
export type { AnimalReport } from './engine/reporter.js';
export { IslandError, type ErrorData, type ErrorPlace, type IslandErrorCode } from './error.js';
export {
  createInlineExecutor,
  type Executor,
  type InlineExecutorOptions,
  type Channel,
} from './execution/executor.js';
export { createJobRunner, type Job, type JobResult } from './execution/jobs.js';
export {
  createClockScheduler,
  createFlatOutScheduler,
  createManualScheduler,
  type ClockScheduler,
  type ManualScheduler,
  type Scheduler,
  type Task,
} from './execution/scheduler.js';
export {
  createWorkerExecutor,
  serveIsland,
  type MessageEndpoint,
  type WorkerExecutorOptions,
} from './execution/workers.js';
export type { SweepOptions, SweepPool } from './experiments/options.js';
export type { SpeciesFigures } from './experiments/figures.js';
export type { SpeciesSummary, SweepSummary } from './experiments/mix-totals.js';
export { summarizeSweep } from './experiments/summary.js';
export { sweep } from './experiments/sweep.js';
export {
  runSweepUnit,
  type SweepResult,
  type SweepRow,
  type SweepUnit,
  type SweepUnitOptions,
} from './experiments/unit.js';
export { formatMessage, type IslandMessages, type Message } from './format-message.js';
export type { Accounts, Advice } from './island/accounts.js';
export type { Census } from './island/census.js';
export { createIsland, type IslandOptions } from './island/create.js';
export type { IslandEvents } from './island/events.js';
export { RunHistory, type SampleOptions } from './island/history.js';
export type { CellReport, Island } from './island/island.js';
export { restoreIsland, type RestoreOptions } from './island/restore.js';
export type { RunResult, StopReason } from './island/run-result.js';
export type { RunOptions } from './island/run.js';
export { readSnapshotNote } from './island/snapshot.js';
export type { Counts, SpeciesCounts, TickStats } from './island/stats.js';
export { LIMITS } from './limits.js';
export { englishMessages } from './messages.js';
export * from './model/index.js';
export * from './species/classes.js';
export type { SpeciesName } from './species/built-in.js';
export type { Intervention, Region, Scenario, ScenarioEntry } from './scenario/scenario.js';
export { scenarioWarnings } from './scenario/warnings.js';
export type { TerrainConfig } from './terrain/generate.js';
export { formatTerrain, parseTerrain, type TerrainMap } from './terrain/map.js';
export { formatCsv, type CsvOptions } from './text/csv.js';
export { drawMap, type MapOptions } from './text/map.js';
export { drawSummary } from './text/summary.js';
export { drawStats, drawTrends, type TrendOptions } from './text/table.js';
