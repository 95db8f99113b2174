// Small pieces that several panels use.
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../shell/geometry.js';

/** It only adorns the text beside it. `colour` is that of the kind's line. */
export function Emoji({ emoji, colour }: { emoji: string; colour?: string }): JSX.Element {
  return (
    <span class="emoji" aria-hidden style={{ '--kind': colour }}>
      {emoji}
    </span>
  );
}

/** The size of an element, as it changes. */
export function useSize(element: RefObject<HTMLElement | null>): ReadonlySignal<Size> {
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      size.value = { width: contentRect.width, height: contentRect.height };
    });
    if (element.current) observer.observe(element.current);
    return () => {
      observer.disconnect();
    };
  }, [element, size]);
  return size;
}

/** Draws the line of a share, from 0 to 1. */
export function Bar({ share }: { readonly share: number }): JSX.Element {
  return <span class="bar" style={{ '--share': `${100 * share}%` }} />;
}
