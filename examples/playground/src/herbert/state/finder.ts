// "Find a shorter program": one search at a time, for the level and rules on show.
import { signal } from '@preact/signals';
import type { SearchProgress, SearchResult } from '@kit/herbert-grid/search';
import { proxy } from 'comlink';
import { describeError } from '../../shell/notices.js';
import { connect } from '../workers/connect.js';
import type { Lead } from '../workers/search.worker.js';
import { recordWin } from './progress.js';
import { MAX_PROGRAM_LENGTH } from './schemas.js';
import { puzzle, rules } from './session.js';

/** One core is left to the page. */
export const WORKERS = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, 8));

export interface Finding {
  readonly maxSeconds: number;
  readonly progress?: SearchProgress;
  /** Absent while the search runs. */
  readonly outcome?: SearchResult['outcome'] | 'failed';
  readonly error?: string;
}

export const finding = signal<Finding | null>(null);

let leader: Worker | undefined;

function finish(ending: Pick<Finding, 'outcome' | 'error'>): void {
  if (!leader) return;
  leader.terminate();
  leader = undefined;
  const current = finding.peek();
  finding.value = current && { ...current, ...ending };
}

export function cancelSearch(): void {
  finish({ outcome: 'aborted' });
}

export async function startSearch(maxSeconds: number): Promise<void> {
  cancelSearch();
  const on = puzzle.value;
  const quest = { level: on.level, rules: rules.value, maxSeconds, workers: WORKERS };
  const worker = new Worker(new URL('../workers/search.worker.ts', import.meta.url), {
    type: 'module',
  });
  leader = worker;
  finding.value = { maxSeconds };

  function onProgress(progress: SearchProgress): void {
    if (leader !== worker) return;
    finding.value = { maxSeconds, progress };
    const { source, bytes } = progress;
    if (source.length > MAX_PROGRAM_LENGTH) return;
    recordWin('found', on, { source, bytes, rules: quest.rules });
  }

  try {
    const result = await connect<Lead>(worker)<SearchResult>((lead) =>
      lead(quest, proxy(onProgress)),
    );
    if (result.outcome !== 'unwinnable') onProgress(result);
    if (leader === worker) finish({ outcome: result.outcome });
  } catch (error) {
    if (leader === worker) finish({ outcome: 'failed', error: describeError(error) });
  }
}

function forgetSearch(): void {
  cancelSearch();
  finding.value = null;
}

puzzle.subscribe(forgetSearch);
rules.subscribe(forgetSearch);
