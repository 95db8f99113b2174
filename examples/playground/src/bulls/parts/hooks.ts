import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from '../../shell/dialog.js';
import { media } from '../../shell/media.js';

/** Whether there is room for a second column. The sizes are those of layout.css. */
export const isWide = media('(width >= 860px) and (height >= 480px)');

/**
 * Hears the keys that are meant for the game, wherever the focus is. It leaves alone shortcuts,
 * dialogs, fields, and Enter on a control. `onKey` says whether it used the key.
 */
export function useGameKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isIn = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (isDialogOpen() || isIn('select, input[type=text]')) return;
      if (event.key === 'Enter' && (event.repeat || isIn('button, a, summary'))) return;
      if (onKey(event)) event.preventDefault();
    };
    document.addEventListener('keydown', listen);
    return () => {
      document.removeEventListener('keydown', listen);
    };
  });
}

/** Keeps a scrolling list's current row in view when `turn` changes or the list is resized. */
export function useCurrentInView(turn: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return undefined;
    // scrollIntoView would move the page as well.
    const observer = new ResizeObserver(() => {
      const row = list.querySelector<HTMLElement>('.current');
      list.scrollTop = row
        ? row.offsetTop + row.offsetHeight + 4 - list.clientHeight
        : list.scrollHeight;
    });
    observer.observe(list);
    return () => {
      observer.disconnect();
    };
  }, [turn]);
  return ref;
}
