import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../shell/words.js';
import { Stars } from '../parts.js';
import { puzzle } from '../state/library.js';
import { still } from '../state/player.js';
import { preview, sketch } from '../state/preview.js';
import { isPlaying, speed } from '../state/session.js';
import { starsFor } from '../state/wins.js';
import { place } from '../wording.js';
import { Board } from './board.js';
import { discs, squaresOf } from './shapes.js';

/** The longest that the robot takes over a step, and the speed past which gliding would only lag. */
const GLIDE_SECONDS = 0.2;
const FASTEST_GLIDE = 30;

export function PlayBoard(): JSX.Element {
  const { id, level } = puzzle.value;
  const [scene, verdict] = [still.value, preview.value];
  const robot = scene?.robot ?? level.start;
  const pads = useMemo(() => squaresOf(level, 'white').length, [level]);
  const label = `A grid of ${level.width} by ${level.height}. The robot is at ${place(robot)}, facing ${robot.heading}, with ${count(scene?.padsLeft.length ?? pads, 'white pad')} left.`;
  const running = speed.value > FASTEST_GLIDE ? 0 : Math.min(GLIDE_SECONDS, 1 / speed.value);
  return (
    <div
      class={verdict ? 'stage' : 'stage stale'}
      style={{ '--stride': `${isPlaying.value ? running : GLIDE_SECONDS}s` }}
    >
      <Board key={id} level={level} scene={scene} outlook={sketch.value} label={label}>
        {verdict?.grayPad && <path class="alarm" d={discs([verdict.grayPad], 0.56)} />}
      </Board>
      {scene?.isLast && verdict?.solved && (
        <div class="fanfare">
          {!verdict.owedTo && <Stars count={starsFor(puzzle.value, verdict.bytes)} />}
          <strong>Level cleared</strong>
        </div>
      )}
    </div>
  );
}
