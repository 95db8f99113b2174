// Keeps the eye and the keyboard where things happen.

function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Once the page is redrawn, scrolls no further than is needed to show what `selector` finds. */
export function reveal(selector: string, { focus = false } = {}): void {
  requestAnimationFrame(() => {
    const element = document.querySelector<HTMLElement>(selector);
    element?.scrollIntoView({ block: 'nearest' });
    if (element && focus) focusOn(element);
  });
}

/** Gives the handler that acts, and then shows what `selector` finds. */
export function revealing(selector: string, action?: () => unknown): () => void {
  return () => {
    action?.();
    reveal(selector);
  };
}

/**
 * When the focused control is removed or disabled, the focus goes to the nearest thing around it
 * that is left, so that Tab goes on from there.
 */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  const isUsable = (element: HTMLElement): boolean =>
    element.isConnected && !element.matches(':disabled');
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const focused = path.at(0);
    if (!focused || isUsable(focused)) return;
    const heir = path.find(isUsable);
    path = [];
    const { activeElement, body } = document;
    if (heir && (activeElement === body || activeElement === focused)) focusOn(heir);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
