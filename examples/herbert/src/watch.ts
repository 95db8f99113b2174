import { emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '@kit/h-lang';
import type { Level, Moment, Replay } from '@kit/herbert-grid';
import { colors, leaveScreen, paintScreen, printable, stopSignal } from '@kit/terminal';
import { drawBoard } from './board.js';

const FRAME_MS = 33;
/** Unless a speed is given, a run takes this long, or less if it is short. */
const RUN_SECONDS = 15;
const MIN_STEPS_PER_SECOND = 8;
/** How long the last frame stays. */
const LINGER_MS = 600;

/** The line of source that is running, with its command marked. */
function showSource(source: string, { span }: Moment): string {
  if (!span) return '';
  const before =
    source
      .slice(Math.max(0, span.start - 40), span.start)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  const [after] = source.slice(span.end, span.end + 30).split(/[\r\n]/);
  const command = source.slice(span.start, span.end);
  const marked = colors.isColorSupported ? colors.inverse(command) : `[${command}]`;
  return printable(before) + marked + printable(after);
}

/** The screen's lines. In a small window, the board scrolls to keep the robot in view. */
function drawFrame(level: Level, source: string, moment: Moment, status: string): string {
  const room = Math.max(1, (process.stdout.rows || Infinity) - 2);
  const board = drawBoard({ ...level, title: null }, moment).split('\n');
  const top = Math.max(0, Math.min(moment.robot.y - Math.floor(room / 2), board.length - room));
  const lines = [...board.slice(top, top + room), showSource(source, moment), status];
  return lines.join('\n');
}

/** Plays a replay in the terminal until it ends or the user leaves. */
export async function watch(
  level: Level,
  { source }: Program,
  replay: Replay,
  wantedSpeed?: number,
): Promise<void> {
  const { stdin } = process;
  const { steps, total } = replay.verdict;
  let speed = wantedSpeed ?? Math.max(MIN_STEPS_PER_SECOND, Math.round(steps / RUN_SECONDS));
  const player = { position: 0, paused: false, hasQuit: false };

  function quit(): void {
    player.hasQuit = true;
  }

  function onKey(text: string | undefined, { name, ctrl }: Key): void {
    if (name === 'q' || name === 'escape' || (ctrl && name === 'c')) quit();
    else if (name === 'space') player.paused = !player.paused;
    else if (text === '+' || text === '=') speed = Math.min(speed * 2, 1_000_000);
    else if (text === '-') speed = Math.ceil(speed / 2);
    else if (name === 'left' || name === 'right') {
      player.paused = true;
      player.position = (name === 'left' ? replay.back() : replay.forward()).step;
    }
  }

  // Stdin may have brought the program, and then it brings no keys.
  const hasKeys = stdin.isTTY && stdin.readable;
  if (hasKeys) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', onKey);
  }
  stopSignal().addEventListener('abort', quit);
  let shown = '';
  try {
    while (!player.hasQuit) {
      const moment = replay.seek(Math.floor(player.position));
      const keys = hasKeys ? colors.dim('  space pause  ←→ step  +- speed  q quit') : '';
      const pace = player.paused ? 'paused' : `${speed}/s`;
      const frame = drawFrame(
        level,
        source,
        moment,
        `step ${moment.step}/${steps}  pads ${moment.pressed}/${total}  ${pace}${keys}`,
      );
      if (frame !== shown) await paintScreen(frame);
      shown = frame;
      if (moment.step === steps && !player.paused) {
        await sleep(LINGER_MS);
        break;
      }
      await sleep(FRAME_MS);
      if (!player.paused) player.position += (speed * FRAME_MS) / 1000;
    }
  } finally {
    leaveScreen();
    if (hasKeys) stdin.setRawMode(false).off('keypress', onKey).pause();
  }
}
