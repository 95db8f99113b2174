import { drawText, trace } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';
import { colors } from '@kit/terminal';
import { heading, say } from './print.js';

export function showHerbert(): void {
  heading('Herbert', 'press every white pad, touch no gray one, and keep the program short');
  const level = getLevel('challenge');
  const run = trace(level, level.solution);
  say(colors.bold(level.solution), '', drawText(level, { scene: run }), '');
  say(
    `${run.outcome}: ${run.pressed} pads, ${run.bytes} bytes, ${run.steps} steps, ${run.grayHits} gray pads`,
  );
}
