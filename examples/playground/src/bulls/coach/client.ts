import { wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { describeError, notify } from '../../shell/notices.js';
import type { Coach } from './worker.js';

function reportFailure(cause: string): void {
  notify({
    topic: 'coach',
    text: `The coach stopped. ${cause} Reload the page; your game is kept.`,
  });
}

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
worker.addEventListener('error', () => {
  reportFailure('Its script did not run.');
});

export const coach = wrap<Coach>(worker);

/** Asks again whenever `inputs` differ as JSON. Until the answer to those comes, there is none. */
export function useAnswer<T>(
  ask: () => Promise<T> | undefined,
  inputs: readonly unknown[],
): T | undefined {
  const key = JSON.stringify(inputs);
  const [answer, setAnswer] = useState<{ key: string; value: T }>();
  useEffect(() => {
    let isWanted = true;
    ask()?.then(
      (value) => {
        if (isWanted) setAnswer({ key, value });
      },
      (error: unknown) => {
        reportFailure(describeError(error));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return answer?.key === key ? answer.value : undefined;
}
