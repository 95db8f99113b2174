import { wrap, type Remote } from 'comlink';

export type Ask<Api> = <Answer>(call: (remote: Remote<Api>) => Promise<Answer>) => Promise<Answer>;

/** Calls into a worker. Unlike a bare Comlink call, one fails if the worker does not load or dies. */
export function connect<Api>(worker: Worker): Ask<Api> {
  const remote = wrap<Api>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  worker.addEventListener('error', () => {
    failure = new Error('A background worker failed. Reload the page to try again.');
    for (const reject of waiting) reject(failure);
  });
  return (call) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      waiting.add(reject);
      void call(remote)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
