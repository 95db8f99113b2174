// Turns pointers and keys on the map into moves of the camera and of the chosen cell.
import { reveal } from '../../shell/focus.js';
import { ARROWS, cellNear, clamp, type Point } from '../../shell/geometry.js';
import { selected } from '../run/state.js';
import { setView } from '../view.js';
import type { Viewport } from './camera.js';

export const ZOOM_STEP = 1.9;
/** A press that moves further than this is a drag. */
const SLOP = 5;
/** The page holds still for so long after a tap, in case a second follows. */
const DOUBLE_TAP_MS = 400;

/** Zooms about the chosen cell, if it is in sight. */
export function zoom(viewport: Viewport, factor: number): void {
  const cell = selected.peek();
  const centre = cell && viewport.shows(cell) ? { x: cell.x + 0.5, y: cell.y + 0.5 } : {};
  setView({ camera: { ...viewport.zoomed(factor), ...centre } });
}

function moveCell(viewport: Viewport, by: Point, distance: number): void {
  const from = selected.peek();
  const to = from && { x: from.x + by.x * distance, y: from.y + by.y * distance };
  const cell = cellNear(to ?? viewport.camera, viewport.island);
  setView({ cell, camera: viewport.revealing(cell) });
}

function onKey(viewport: Viewport, event: KeyboardEvent): void {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  const arrow = ARROWS[key];
  if (arrow) moveCell(viewport, arrow, shiftKey ? 10 : 1);
  else if (key === '+' || key === '=') zoom(viewport, ZOOM_STEP);
  else if (key === '-') zoom(viewport, 1 / ZOOM_STEP);
  else if (key === '0') zoom(viewport, 0);
  else if (key === 'Escape') setView({ cell: null });
  else return;
  event.preventDefault();
}

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Listens on the map for as long as it is on the page. */
export function control(map: HTMLElement, viewport: () => Viewport): void {
  const pointers = new Map<number, Point>();
  let dragged = false;
  const on: HTMLElement['addEventListener'] = map.addEventListener.bind(map);

  on('keydown', (event) => {
    onKey(viewport(), event);
  });
  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, pixelOf(event));
    dragged = pointers.size > 1;
    map.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from || (!dragged && gap(from, to) < SLOP)) return;
    dragged = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    const camera = other
      ? viewport().zoomed(gap(to, other) / Math.max(1, gap(from, other)), other)
      : viewport().panned(to.x - from.x, to.y - from.y);
    setView({ camera });
  });
  on('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && !dragged) {
      setView({ cell: viewport().cellAt(pixelOf(event)) });
      // On a narrow screen the inspector is a sheet, which would cover the map.
      if (event.pointerType === 'touch') setTimeout(reveal, DOUBLE_TAP_MS, '.map');
    }
  });
  on('pointercancel', (event) => pointers.delete(event.pointerId));
  on('dblclick', (event) => {
    setView({ camera: viewport().zoomed(ZOOM_STEP, pixelOf(event)) });
  });
  on('wheel', (event) => {
    // A plain wheel scrolls the page. A pinch on a touchpad comes with Ctrl.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(clamp(-event.deltaY, -30, 30) / 100);
    setView({ camera: viewport().zoomed(factor, pixelOf(event)) });
  });
}
