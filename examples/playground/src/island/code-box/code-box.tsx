import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../shell/notices.js';
import type { Box, BoxProps } from './view.js';

export function CodeBox(props: BoxProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const first = useRef(props);
  const [box, setBox] = useState<Box>();
  useLayoutEffect(() => {
    void attempt(async () => {
      const { Box } = await import('./view.js');
      if (parent.current) setBox(new Box(parent.current, first.current));
    });
  }, []);
  useLayoutEffect(() => () => box?.view.destroy(), [box]);
  useLayoutEffect(() => box?.show(props));
  return <div ref={parent} class="code-box" />;
}
