import { clearStatus, showStatus } from './output.js';
import { stopSignal, type StopOptions } from './stop.js';

const REDRAW_MS = 200;

/** Runs a long task that Ctrl-C stops. On a terminal, its last report shows beside a clock. */
export async function withProgress<T>(
  task: (signal: AbortSignal, report: (status: string) => unknown) => Promise<T>,
  options?: StopOptions,
): Promise<T> {
  let status = 'Starting';
  const timer = setInterval(() => {
    showStatus(`${process.uptime().toFixed(0)} s. ${status}`);
  }, REDRAW_MS).unref();
  try {
    return await task(stopSignal(options), (latest) => (status = latest));
  } finally {
    clearInterval(timer);
    clearStatus();
  }
}
