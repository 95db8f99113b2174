import type { Level, Pose, Scene } from '@kit/herbert-grid';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import {
  closeView,
  crosses,
  discs,
  squaresOf,
  strokes,
  ticks,
  wallBlocks,
  without,
} from './shapes.js';
import type { View } from './shapes.js';
import './board.css';

const DEGREES = { up: 0, right: 90, down: 180, left: 270 };

/** Herbert from above. His pointed nose shows where he faces. A ghost shows where the run ends. */
function Robot({ pose, ghost }: { pose: Pose; ghost?: boolean }): JSX.Element {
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

/** All that a run leaves as it is. */
function Terrain({ level }: { readonly level: Level }): JSX.Element {
  const tiles = useId();
  const { width, height } = level;
  const walls = wallBlocks(level);
  const grays = squaresOf(level, 'gray');
  return (
    <>
      <pattern id={tiles} width="2" height="2" patternUnits="userSpaceOnUse">
        <path class="tile" d="M0 0h1v2h1V1H0z" />
      </pattern>
      <rect class="floor" width={width} height={height} rx="0.25" />
      <rect fill={`url(#${tiles})`} width={width} height={height} rx="0.25" />
      <path class="wall side" d={walls} />
      <path class="wall" d={walls} />
      <path class="gray-pad" d={discs(grays, 0.3)} />
      <path class="gray-cross" d={crosses(grays)} />
    </>
  );
}

interface BoardProps {
  readonly level: Level;
  /** The moment on show. Default: the start. */
  readonly scene?: Scene | null;
  /** The end of the run, drawn faintly as what is to come. */
  readonly outlook?: Scene | null;
  /** Default: close on the level. */
  readonly view?: View;
  /** Without one, the picture is decoration. */
  readonly label?: string;
  /** Drawn on top, one unit to a square. */
  readonly children?: ComponentChildren;
}

export function Board({ level, scene, outlook, view, label, children }: BoardProps): JSX.Element {
  const terrain = useMemo(() => <Terrain level={level} />, [level]);
  const pads = useMemo(() => squaresOf(level, 'white'), [level]);
  const close = useMemo(() => closeView(level, outlook?.trail), [level, outlook]);
  const route = useMemo(() => strokes(outlook?.trail ?? []), [outlook]);
  const { x, y, side } = view ?? close;
  const left = scene?.padsLeft ?? pads;
  const pressed = without(pads, left);
  const raised = discs(left, 0.31);
  return (
    <svg class="board" viewBox="0 0 1 1" role="img" aria-label={label} aria-hidden={!label}>
      <g class="camera" style={{ transform: `scale(${1 / side}) translate(${-x}px, ${-y}px)` }}>
        {terrain}
        <path class="route" d={route} />
        <path class="trail" d={strokes(scene?.trail ?? [])} />
        <path class="pad side" d={raised} />
        <path class="pad" d={raised} />
        {outlook && <path class="reached" d={discs(without(left, outlook.padsLeft), 0.12)} />}
        <path class="pressed" d={discs(pressed, 0.29)} />
        <path class="tick" d={ticks(pressed)} />
        {outlook && <Robot pose={outlook.robot} ghost />}
        <Robot pose={scene?.robot ?? level.start} />
        {children}
      </g>
    </svg>
  );
}
