// "Find a shorter program": one search at a time. It goes on whatever the page shows meanwhile.
import { computed, signal } from '@preact/signals';
import type { Rules } from '@kit/herbert-grid';
import type { SearchProgress, SearchResult } from '@kit/herbert-grid/search';
import { proxy } from 'comlink';
import { describeError } from '../../shell/notices.js';
import { connect } from '../../shell/worker.js';
import { drawId } from '../../store/records.js';
import type { Lead } from '../workers/search.worker.js';
import { puzzle, type Puzzle } from './library.js';
import { preview } from './preview.js';
import { isTemplate, parsed } from './program.js';
import { createQueue } from './runner.js';
import { MAX_PROGRAM_LENGTH } from './schemas.js';
import { rules } from './session.js';
import { keepWin, shortestWin } from './wins.js';

/** One core is left to the page. */
export const WORKERS = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, 8));

export interface Start {
  readonly kind: 'draft' | 'best' | 'template';
  readonly source: string;
  readonly bytes: number;
}

export interface Finding {
  /** The level as it was when the search began. */
  readonly on: Puzzle;
  readonly rules: Rules;
  readonly start: Start | undefined;
  readonly maxSeconds: number;
  readonly progress?: SearchProgress;
  /** Absent while the search runs. */
  readonly outcome?: SearchResult['outcome'] | 'failed';
  readonly error?: string;
  /** If nothing won, the program that came nearest. */
  readonly nearest?: SearchResult['nearMisses'][number];
}

export const finding = signal<Finding | null>(null);

/** What a search would start from: a template, the player's shortest winner, or their attempt. */
export const nextStart = computed<Start | undefined>(() => {
  const { program, source, bytes } = parsed.value;
  if (isTemplate.value) return { kind: 'template', source, bytes };
  const best = shortestWin('player', puzzle.value, rules.value);
  const isDraftBetter = !best || (preview.value?.solved === true && bytes <= best.bytes);
  if (program && isDraftBetter) return { kind: 'draft', source, bytes };
  return best && { ...best, kind: 'best' };
});

const enqueue = createQueue();
let leader: Worker | undefined;

function update(change: Partial<Finding>): void {
  finding.value = finding.value && { ...finding.value, ...change };
}

function finish(ending: Partial<Finding>): void {
  if (!leader) return;
  leader.terminate();
  leader = undefined;
  update(ending);
}

export function cancelSearch(): void {
  finish({ outcome: 'aborted' });
}

export async function startSearch(maxSeconds: number): Promise<void> {
  cancelSearch();
  const [on, start, key] = [puzzle.value, nextStart.value, drawId()];
  const given = start?.kind === 'template' ? { template: start.source } : { from: start?.source };
  const options = { rules: rules.value, maxSeconds, ...given };
  const worker = new Worker(new URL('../workers/search.worker.ts', import.meta.url), {
    type: 'module',
  });
  leader = worker;
  finding.value = { on, rules: options.rules, start, maxSeconds };

  function onProgress(progress: SearchProgress): void {
    if (leader !== worker) return;
    const { source, bytes } = progress;
    const isNew = source !== finding.value?.progress?.source;
    update({ progress });
    if (!isNew || source.length > MAX_PROGRAM_LENGTH) return;
    enqueue(() => keepWin(on, { by: 'search', source, bytes, rules: options.rules }, key));
  }

  try {
    const result = await connect<Lead>(worker)<SearchResult>((lead) =>
      lead(on.level, options, WORKERS, proxy(onProgress)),
    );
    if (result.source !== null) onProgress(result);
    const nearest = result.source === null ? result.nearMisses.at(0) : undefined;
    if (leader === worker) finish({ outcome: result.outcome, nearest });
  } catch (error) {
    if (leader === worker) finish({ outcome: 'failed', error: describeError(error) });
  }
}
