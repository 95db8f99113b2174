import { emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '@kit/h-lang';
import type { Level, Moment, Replay } from '@kit/herbert-grid';
import { drawBoard } from './board.js';
import { colors, harmless } from './output.js';

const FRAME_MS = 33;
/** Unless a speed is given, a run takes this long, or less if it is short. */
const SECONDS = 15;
const SLOWEST = 8;
/** How long the last frame stays. */
const LINGER_MS = 600;

/** The alternate screen, with the cursor hidden and long lines cut off rather than wrapped. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';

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
  return harmless(before) + marked + harmless(after);
}

/** The screen's lines. In a small window, the board scrolls to keep the robot in view. */
function drawFrame(level: Level, source: string, moment: Moment, status: string): string {
  const room = Math.max(1, (process.stdout.rows || Infinity) - 2);
  const board = drawBoard({ ...level, title: null }, moment).split('\n');
  const top = Math.max(0, Math.min(moment.robot.y - Math.floor(room / 2), board.length - room));
  const lines = [...board.slice(top, top + room), showSource(source, moment), status];
  return HOME + lines.map((line) => CLEAR_LINE + line).join('\r\n') + CLEAR_BELOW;
}

/** Plays a replay in the terminal until it ends or the user leaves. */
export async function watch(
  level: Level,
  { source }: Program,
  replay: Replay,
  wantedSpeed?: number,
): Promise<void> {
  const { stdin, stdout } = process;
  const { steps, total } = replay.verdict;
  let speed = wantedSpeed ?? Math.max(SLOWEST, Math.round(steps / SECONDS));
  const player = { position: 0, paused: false, left: false };

  function leave(): void {
    player.left = true;
  }

  function onKey(text: string | undefined, { name, ctrl }: Key): void {
    if (name === 'q' || name === 'escape' || (ctrl && name === 'c')) leave();
    else if (name === 'space') player.paused = !player.paused;
    else if (text === '+' || text === '=') speed = Math.min(speed * 2, 1_000_000);
    else if (text === '-') speed = Math.ceil(speed / 2);
    else if (name === 'left' || name === 'right') {
      player.paused = true;
      player.position = (name === 'left' ? replay.back() : replay.forward()).step;
    }
  }

  // Stdin may have brought the program, and then there are no keys to hear.
  const hasKeys = stdin.isTTY && stdin.readable;
  if (hasKeys) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', onKey);
  }
  process.on('SIGINT', leave).on('SIGTERM', leave);
  stdout.write(ENTER);
  try {
    for (let shown = ''; !player.left;) {
      const moment = replay.seek(Math.floor(player.position));
      const keys = hasKeys ? colors.dim('  space pause  ←→ step  +- speed  q quit') : '';
      const pace = player.paused ? 'paused' : `${speed}/s`;
      const frame = drawFrame(
        level,
        source,
        moment,
        `step ${moment.step}/${steps}  pads ${moment.pressed}/${total}  ${pace}${keys}`,
      );
      if (frame !== shown) stdout.write((shown = frame));
      if (moment.step === steps && !player.paused) {
        await sleep(LINGER_MS);
        break;
      }
      await sleep(FRAME_MS);
      if (!player.paused) player.position += (speed * FRAME_MS) / 1000;
    }
  } finally {
    stdout.write(LEAVE);
    process.off('SIGINT', leave).off('SIGTERM', leave);
    if (hasKeys) stdin.setRawMode(false).off('keypress', onKey).pause();
  }
}
