// What is drawn over the lines: their labels, and the marks of interventions.
import type uPlot from 'uplot';
import { colourOf, type Kind } from '../kinds.js';
import { EMOJI_FONT } from '../map/canvas.js';
import type { Mark } from './marks.js';

const LABEL = 15;
export const TEXT_FONT = '"Inter Variable", sans-serif';

/** Moves labels, which come from top to bottom, just far enough apart. */
function spread(wanted: readonly number[], gap: number, bottom: number): number[] {
  const places = [...wanted];
  for (let i = 1; i < places.length; i++) places[i] = Math.max(places[i], places[i - 1] + gap);
  for (let i = places.length - 1; i >= 0; i--) {
    places[i] = Math.min(places[i], (places.at(i + 1) ?? bottom + gap) - gap);
  }
  return places;
}

/**
 * Gives each line an emoji, so that none is known by its colour alone. They stand in the margin in
 * the order of the lines' ends, with a dot of the colour: a line to them would read as data.
 */
export function drawLabels(plot: uPlot, kinds: readonly Kind[], dark: boolean): void {
  const { ctx, data, bbox } = plot;
  const unit = devicePixelRatio;
  const bottom = bbox.top + bbox.height;
  const ends = kinds
    .map((kind, i) => {
      const lines = data.slice(1).filter((_, line) => line % kinds.length === i);
      // A kind that the open run lacks goes by its line in the other.
      const amount = lines
        .map((line) => Array.from(line).findLast((value) => value !== undefined))
        .find(Boolean);
      return { kind, y: amount ? plot.valToPos(amount, 'y', true) : bottom, isGone: !amount };
    })
    .sort((a, b) => a.y - b.y);
  const gap = Math.min(LABEL * unit, bbox.height / ends.length);
  const places = spread(
    ends.map(({ y }) => y),
    gap,
    bottom,
  );
  const left = bbox.left + bbox.width;
  ctx.save();
  ctx.font = `${13 * unit}px ${EMOJI_FONT}`;
  ctx.textAlign = 'left';
  ctx.textBaseline = 'middle';
  ends.forEach(({ kind, isGone }, i) => {
    ctx.globalAlpha = isGone ? 0.4 : 1;
    ctx.fillStyle = colourOf(kind, dark);
    ctx.beginPath();
    ctx.arc(left + 11 * unit, places[i], 3 * unit, 0, 2 * Math.PI);
    ctx.fill();
    ctx.fillText(kind.emoji, left + 17 * unit, places[i] + unit, 18 * unit);
  });
  ctx.restore();
}

/** A dotted line at each mark, with its number on top where there is room. */
export function drawMarks(plot: uPlot, marks: readonly Mark[], colour: string): void {
  const { ctx, bbox } = plot;
  const unit = devicePixelRatio;
  let freeFrom = 0;
  ctx.save();
  ctx.strokeStyle = ctx.fillStyle = colour;
  ctx.lineWidth = unit;
  ctx.setLineDash([2 * unit, 3 * unit]);
  ctx.font = `600 ${12 * unit}px ${TEXT_FONT}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'bottom';
  for (const { number, tick } of marks) {
    const x = plot.valToPos(tick, 'x', true);
    if (x < bbox.left - 1 || x > bbox.left + bbox.width + 1) continue;
    ctx.beginPath();
    ctx.moveTo(x, bbox.top);
    ctx.lineTo(x, bbox.top + bbox.height);
    ctx.stroke();
    if (x < freeFrom) continue;
    ctx.fillText(String(number), x, bbox.top - 2 * unit);
    freeFrom = x + LABEL * unit;
  }
  ctx.restore();
}
