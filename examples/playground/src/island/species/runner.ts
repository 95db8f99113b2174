// Starts and stops the workers that run a player's code.
import { IslandError, type Channel, type JobResult } from '@kit/island-sim';
import { computed, signal } from '@preact/signals';
import { createStore, get, set } from 'idb-keyval';
import { notify } from '../../shell/notices.js';
import { connect, type Ask } from '../../shell/worker.js';
import { isLessonSource } from '../lessons.js';
import type { CodeApi } from './code-worker.js';
import type { Code, Problem } from './code.js';

const PATIENCE_MS = 2000;

/** The sources on which Run was pressed. They are no records, so no import can add to them. */
const approvals = createStore('kit-approved-code', 'sources');
const approvedHere = new Set<string>();

export async function approve(source: string): Promise<void> {
  approvedHere.add(source);
  await set(source, true, approvals).catch(() => undefined);
}

export class UnapprovedCode extends Error {
  constructor() {
    super(
      'It has species whose code came from elsewhere. Open its run, and press Run on the code.',
    );
  }
}

/** The calls under way, each as the function that stops it, and those that have taken long. */
const calls = new Set<() => void>();
const overdue = signal<readonly unknown[]>([]);
export const isStuck = computed(() => overdue.value.length > 0);

export function stopCode(): void {
  for (const stop of calls) stop();
}

isStuck.subscribe((stuck) => {
  if (!stuck) return;
  const text = 'The code of a species is taking long. It may be in an endless loop.';
  notify({ topic: 'stuck', text, actions: { 'Stop the code': stopCode }, until: isStuck });
});

/** The only way to run code. It refuses any that the player has not approved. */
export function startWorker(source: string): Channel & { readonly loaded: Promise<Code> } {
  const worker = new Worker(new URL('./code-worker.ts', import.meta.url), { type: 'module' });
  const askWorker = connect<CodeApi>(worker);
  let stopCall: (() => void) | undefined;
  const ask: Ask<CodeApi> = (call) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => (overdue.value = [...overdue.value, stop]), PATIENCE_MS);
      function forget(): void {
        clearTimeout(timer);
        calls.delete(stop);
        overdue.value = overdue.value.filter((other) => other !== stop);
      }
      function stop(): void {
        worker.terminate();
        forget();
        reject(new Error('You stopped the code.'));
      }
      calls.add(stop);
      stopCall = stop;
      void askWorker(call).then(resolve, reject).finally(forget);
    });
  async function load(): Promise<Code> {
    const isKnown = approvedHere.has(source) || isLessonSource(source);
    if (!isKnown && !(await get(source, approvals))) throw new UnapprovedCode();
    const result = await ask<Code | Problem>((remote) => remote.load(source));
    if ('classes' in result) return result;
    throw new IslandError('invalid-species', result.message, { line: result.line });
  }
  const loaded = load();
  return {
    loaded,
    run: (job) => loaded.then(() => ask<JobResult>((remote) => remote.run(job))),
    close() {
      stopCall?.();
      worker.terminate();
    },
  };
}

export function loadCode(source: string): Promise<Code> {
  const worker = startWorker(source);
  return worker.loaded.finally(() => void worker.close());
}
