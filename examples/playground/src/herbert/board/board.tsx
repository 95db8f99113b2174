import type { Level, Scene } from '@kit/herbert-grid';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import './board.css';
import { Robot } from './robot.js';
import {
  closeView,
  crosses,
  discs,
  squaresOf,
  strokes,
  ticks,
  wallBlocks,
  without,
  type View,
} from './shapes.js';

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
