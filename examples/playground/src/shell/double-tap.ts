// The second half of a double tap on a control is dropped, whatever is under the finger by then.
// Controls in or with `data-repeat`, such as a keypad, take every tap while they stay in place.
const CONTROLS = 'button, a, summary, label, [type=checkbox], [type=radio], [role=button]';
const MAX_MILLISECONDS = 400;
const MAX_PIXELS = 30;

let first: { control: Element; x: number; y: number; time: number } | undefined;
let isMouse = false;
let isDropping = false;

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isSecondTap({ clientX, clientY, timeStamp }: MouseEvent): boolean {
  if (!first) return false;
  const { control, x, y, time } = first;
  if (timeStamp - time > MAX_MILLISECONDS) return false;
  if (Math.hypot(clientX - x, clientY - y) > MAX_PIXELS) return false;
  return !(control.closest('[data-repeat]') && control.contains(document.elementFromPoint(x, y)));
}

function drop(event: Event): void {
  if (!isDropping) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  isMouse = event.pointerType === 'mouse';
  // A mouse counts its own clicks, but says so only at mousedown: too late for a drawing surface.
  const isCounted = isMouse && controlOf(event) !== null;
  isDropping = !isCounted && isSecondTap(event);
  drop(event);
}

function onMouseDown(event: MouseEvent): void {
  // On a busy page, a finger can come down again before its first click has arrived.
  isDropping ||= (!isMouse || event.detail > 1) && isSecondTap(event);
  drop(event);
}

function onClick(event: MouseEvent): void {
  // A click from the keyboard or from a script has no count.
  if (event.detail === 0) return;
  drop(event);
  if (isDropping) return;
  const control = controlOf(event);
  const { clientX: x, clientY: y, timeStamp: time } = event;
  first = control ? { control, x, y, time } : undefined;
}

export function guardDoubleTaps(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  for (const type of ['pointerup', 'dblclick']) addEventListener(type, drop, true);
}
