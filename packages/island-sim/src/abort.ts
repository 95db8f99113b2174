/** Waits for `work`, but no longer than until one of the signals aborts. Then it gives undefined. */
export async function unlessAborted<T>(
  work: T | Promise<T>,
  ...signals: readonly (AbortSignal | undefined)[]
): Promise<T | undefined> {
  let onAbort = (): void => undefined;
  const aborted = new Promise<undefined>((resolve) => {
    onAbort = () => {
      resolve(undefined);
    };
  });
  for (const signal of signals) signal?.addEventListener('abort', onAbort);
  if (signals.some((signal) => signal?.aborted)) onAbort();
  try {
    return await Promise.race([work, aborted]);
  } finally {
    for (const signal of signals) signal?.removeEventListener('abort', onAbort);
  }
}
