// Draws the animals. Nearly every cell holds every species, so from afar each patch shows only the
// one that is most over-represented there; close up, each cell shows them all.
import type { Kind } from '../kinds.js';
import { clamp } from '../numbers.js';
import type { Frame } from '../run/state.js';
import type { Viewport } from './camera.js';
import { drawEmoji, scatter, type Pen } from './canvas.js';
import { drawFigure } from './layer.js';
import type { Palette } from './palette.js';

/** The pixels that one picture needs. */
const PLOT = 34;
const MOST_ACROSS = 4;
/** A patch keeps its animal until another is ahead by so many standard deviations, or it would flicker. */
const LOYALTY = 0.9;
const WHIM = 2;

interface Herd {
  readonly kind: Kind;
  readonly counts: Uint16Array;
  readonly mean: number;
  readonly deviation: number;
}

function herdsOf({ world, census, stats }: Frame): Herd[] {
  const living = world.kinds.filter(
    ({ name, group }) => group !== 'plants' && stats.population[name] > 0,
  );
  return living.map((kind) => {
    const counts = census.animals[kind.name];
    const mean = stats.population[kind.name] / counts.length;
    let squares = 0;
    for (const count of counts) squares += (count - mean) ** 2;
    return {
      kind,
      counts,
      mean,
      deviation: Math.sqrt(Math.max(squares / counts.length, mean / 2)),
    };
  });
}

function leaderOf(cells: readonly number[], herds: readonly Herd[], last?: Kind): Herd | undefined {
  let leader: Herd | undefined;
  let best = -Infinity;
  for (const herd of herds) {
    let sum = 0;
    for (const cell of cells) sum += herd.counts[cell];
    const excess = (sum - herd.mean * cells.length) / herd.deviation / Math.sqrt(cells.length);
    // A fixed whim breaks ties, of which a new island is full.
    const whim = scatter(cells[0] * 512 + herd.kind.hue) * WHIM;
    const lead = excess + whim + (herd.kind === last ? LOYALTY : 0);
    if (sum > 0 && lead > best) [leader, best] = [herd, lead];
  }
  return leader;
}

export class Wildlife {
  /** The kind that each patch showed last, by the patch's first cell. */
  private shown = new Map<number, Kind>();

  draw(pen: Pen, viewport: Viewport, frame: Frame, palette: Palette): void {
    if (viewport.scale < 2 * PLOT) this.drawPatches(pen, viewport, herdsOf(frame));
    else drawCells(pen, viewport, herdsOf(frame), palette);
  }

  private drawPatches(pen: Pen, viewport: Viewport, herds: readonly Herd[]): void {
    const { scale, island } = viewport;
    const step = Math.round((PLOT * 1.3) / scale);
    const size = Math.min(30, 16 + scale / 5);
    const shown = new Map<number, Kind>();
    viewport.eachCell((first, left, top) => {
      const columns = Math.min(step, island.width - (first % island.width));
      const rows = Math.min(step, island.height - Math.floor(first / island.width));
      const cells = Array.from(
        { length: rows * columns },
        (_, i) => first + Math.floor(i / columns) * island.width + (i % columns),
      );
      const herd = leaderOf(cells, herds, this.shown.get(first));
      if (!herd) return;
      shown.set(first, herd.kind);
      // It stands on a cell that has one, so that no sheep is drawn in a river.
      const luck = first * 1024 + herd.kind.hue * 2;
      let spot = Math.floor((scatter(luck) + 0.5) * cells.length);
      while (herd.counts[cells[spot]] === 0) spot = (spot + 1) % cells.length;
      const place = (cell: number, count: number, n: number): number => {
        const edge = Math.min(size * 0.4, (count * scale) / 2);
        return clamp((cell + 0.5 + scatter(n) * 0.35) * scale, edge, count * scale - edge);
      };
      const x = left + place(spot % columns, columns, luck + 1);
      const y = top + place(Math.floor(spot / columns), rows, luck + 2);
      drawEmoji(pen, herd.kind.emoji, x, y, size);
    }, step);
    this.shown = shown;
  }
}

function drawCells(pen: Pen, viewport: Viewport, herds: readonly Herd[], palette: Palette): void {
  const across = Math.min(MOST_ACROSS, Math.floor(viewport.scale / PLOT));
  const plot = viewport.scale / across;
  const everyone = across === MOST_ACROSS;
  viewport.eachCell((cell, left, top) => {
    const excess = ({ counts, mean, deviation }: Herd): number => (counts[cell] - mean) / deviation;
    const leaders = herds.toSorted((a, b) => excess(b) - excess(a));
    const present = leaders.filter(({ counts }) => counts[cell] > 0).slice(0, across ** 2);
    // With room for all, each species keeps its own place in every cell.
    const seats = everyone ? herds : herds.filter((herd) => present.includes(herd));
    seats.forEach(({ kind, counts }, seat) => {
      if (counts[cell] === 0) return;
      const x = left + ((seat % across) + 0.5) * plot;
      const y = top + (Math.floor(seat / across) + 0.5) * plot;
      drawEmoji(pen, kind.emoji, x, y - (everyone ? 5 : 0), 21);
      if (everyone) drawFigure(pen, counts[cell], x, y + 12, palette);
    });
  });
}
