import type { Pose } from '@kit/herbert-grid';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

const DEGREES = { up: 0, right: 90, down: 180, left: 270 };

interface RobotProps {
  readonly pose: Pose;
  /** An outline only: where the run will end. */
  readonly ghost?: boolean;
}

/** Herbert from above. His pointed nose shows where he faces. */
export function Robot({ pose, ghost }: RobotProps): JSX.Element {
  // The angle adds up, so that each turn is animated the short way round.
  const angle = useRef(DEGREES[pose.heading]);
  angle.current += ((((DEGREES[pose.heading] - angle.current) % 360) + 540) % 360) - 180;
  const transform = `translate(${pose.x + 0.5}px, ${pose.y + 0.5}px) rotate(${angle.current}deg)`;
  if (ghost) {
    return <path class="ghost" style={{ transform }} d="M0-.4 .33.32 0 .15-.33.32z" />;
  }
  return (
    <g class="robot" style={{ transform }}>
      <circle class="halo" r="0.66" />
      <rect class="tracks" x="-0.47" y="-0.14" width="0.94" height="0.56" rx="0.11" />
      <path
        class="shell"
        d="M0-.56 .3-.26Q.35-.2 .35-.1V.2Q.35.37 .18.37H-.18Q-.35.37-.35.2V-.1Q-.35-.2-.3-.26z"
      />
      <rect class="visor" x="-0.24" y="-0.2" width="0.48" height="0.27" rx="0.135" />
      <path class="eyes" d="M-.1-.09v.04M.1-.09v.04" />
    </g>
  );
}
