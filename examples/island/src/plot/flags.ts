import { resolve } from 'node:path';
import { checkOutput, fileName, flag, UsageError, type FlagsOf } from '@kit/terminal';
import { namesFlag } from '../flags.js';

/** The flags that ask for a picture. */
export const PLOT_FLAGS = [
  flag(
    '--plot <file>',
    "write an SVG of a run's populations, or of a sweep's means and spreads",
    fileName,
  ),
  flag('--plot-only <names>', 'plot only these, such as wolf,sheep', namesFlag),
];

export type PlotFlags = FlagsOf<typeof PLOT_FLAGS>;

/** Refuses, before the work starts, a picture that could not be written or would replace another file. */
export function checkPlotFile(
  { plot, plotOnly }: PlotFlags,
  inputs: readonly (string | undefined)[],
  otherOutput?: string,
): void {
  if (plot === undefined) {
    if (plotOnly) throw new UsageError('--plot-only needs --plot FILE.');
    return;
  }
  if (/\.(png|jpe?g|gif|pdf)$/i.test(plot)) {
    throw new UsageError(`--plot writes SVG, so ${plot} would not open. End its name in .svg.`);
  }
  if (otherOutput !== undefined && resolve(otherOutput) === resolve(plot)) {
    throw new UsageError(`Two outputs cannot both go to ${plot}.`);
  }
  checkOutput(plot, [...inputs, otherOutput]);
}

/** Refuses a name in a flag that is none of `known`. */
export function checkNames(
  flag: string,
  names: readonly string[] | undefined,
  known: readonly string[],
): void {
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`${flag} has "${unknown}". It takes ${known.join(', ')}.`);
}
