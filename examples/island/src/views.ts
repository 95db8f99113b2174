import {
  drawMap,
  drawStats,
  drawTrends,
  formatCsv,
  type Island,
  type RunHistory,
} from '@kit/island-sim';
import {
  clearStatus,
  flag,
  isLive,
  jsonLine,
  leaveScreen,
  paintScreen,
  printNote,
  showStatus,
  write,
  type FlagsOf,
} from '@kit/terminal';
import { drawAccounts, WHY_TICKS } from './why.js';

/** The flags that shape the output of `island run`. */
export const VIEW_FLAGS = [
  flag('--format <format>', 'the output (default: table)', ['table', 'map', 'csv', 'ndjson']),
  flag('--json', 'print only the last tick, as one JSON value').conflicts('format'),
  flag('--digest', 'add a hash of the whole state to every tick'),
  flag('--kills', 'add who ate whom to CSV and JSON output'),
  flag(
    '--why <species>',
    `explain why it dies out; without --ticks, watch it for up to ${WHY_TICKS} ticks`,
    (name) => name.trim().toLowerCase(),
  ),
];

type ViewFlags = FlagsOf<typeof VIEW_FLAGS>;

/** Shows a run. */
export interface View {
  /** Shows the tick that the island is at. */
  show(): Promise<void>;
  /** Shows what comes after the last tick, if anything does. */
  end?(reason: string): Promise<void>;
}

const FRAME_MS = 30;
/** More than the widest sparkline has bars. */
const TREND_POINTS = 256;

/** The terminal's size, or a fixed one for a pipe. */
function pictureSize(): { columns: number; rows: number } {
  const { columns, rows } = process.stdout;
  return isLive() && columns > 1 ? { columns, rows } : { columns: 100, rows: 30 };
}

function mapView(island: Island, history: RunHistory, footer: () => Promise<string>): View {
  const draw = async (): Promise<string> => {
    const ticks = [...history.ticks({ points: TREND_POINTS })];
    const { columns, rows } = pictureSize();
    const trends = `${drawTrends(ticks, island.config, { columns })}\n${await footer()}`;
    const room = Math.max(1, rows - trends.split('\n').length - 1);
    return `${drawMap(await island.census(), island.config, { columns, rows: room })}\n${trends}`;
  };
  let drawnAt = -Infinity;
  return {
    async show() {
      if (!isLive()) return write(`${await draw()}\n`);
      if (performance.now() - drawnAt < FRAME_MS) return;
      await paintScreen(await draw());
      drawnAt = performance.now();
    },
    async end() {
      if (!isLive()) return;
      leaveScreen();
      await write(await draw());
    },
  };
}

function tickView(island: Island, history: RunHistory, flags: ViewFlags): View {
  const firstTick = island.stats.tick;
  const interventions = island.scenario.length > 0;
  const digest = async (): Promise<string | undefined> =>
    flags.digest ? island.digest() : undefined;
  const footer = async (): Promise<string> =>
    flags.digest ? `digest ${await island.digest()}\n` : '';
  const record = async (): Promise<object> => {
    const { stats } = island;
    const seed = stats.tick === firstTick || flags.json ? island.seed : undefined;
    const leftOut = { plantsKgByKind: undefined, attempts: undefined };
    const kills = flags.kills ? stats.kills : undefined;
    return { ...stats, ...leftOut, kills, seed, digest: await digest() };
  };
  if (flags.json) {
    return {
      show: () => Promise.resolve(),
      end: async (reason) => {
        const accounts = flags.why === undefined ? undefined : await island.why(flags.why);
        const why = accounts && {
          ...accounts,
          advice: accounts.advice.map(({ message }) => message),
        };
        await write(jsonLine({ ...(await record()), reason, why }));
      },
    };
  }
  if (flags.format === 'map') return mapView(island, history, footer);
  const text = {
    table: async () => `${drawStats(island.stats, island.config)}\n${await footer()}\n`,
    ndjson: async () => jsonLine(await record()),
    csv: async () => {
      const row = { ...island.stats, digest: await digest() };
      return formatCsv([row], {
        header: row.tick === firstTick,
        kills: flags.kills,
        interventions,
      });
    },
  }[flags.format ?? 'table'];
  return { show: async () => write(await text()) };
}

/** The view that the flags ask for. The caller keeps `history` up to date for the map. */
export function createView(island: Island, history: RunHistory, flags: ViewFlags): View {
  const { why, format, json } = flags;
  const ticks = tickView(island, history, flags);
  if (why === undefined || json) return ticks;
  return {
    async show() {
      if (format) await ticks.show();
      else showStatus(`Tick ${island.stats.tick}`);
    },
    async end(reason) {
      clearStatus();
      await ticks.end?.(reason);
      const text = drawAccounts(await island.why(why), island.stats.population[why]);
      // Lines for programs stay clean.
      if (format === 'csv' || format === 'ndjson')
        for (const line of text.split('\n')) printNote(line);
      else await write(`${text}\n`);
    },
  };
}
