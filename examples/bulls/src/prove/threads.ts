import { availableParallelism } from 'node:os';
import { countCandidates } from '@kit/bulls-solver';
import { prove, type Proof, type ProofOptions, type ProofPool } from '@kit/bulls-solver/exact';
import { withPool } from '@kit/terminal';

const WORKER = new URL('./prove-worker.js', import.meta.url);
/** Each worker keeps a cache of its own, so more of them cost memory and repeat work. */
export const MAX_DEFAULT_WORKERS = 8;
/** About what it costs to start threads and warm them up: half a second. */
const TRIAL_WORK = 150_000_000;
/** A proof of more secrets than this hardly ever ends within the trial. */
const MAX_TRIAL_SECRETS = 2000;

type Job = ProofOptions & Required<Pick<ProofOptions, 'position' | 'signal'>>;

/** Proves on so many threads. If that is left open, a small job is first tried without any. */
export async function proveOnThreads(job: Job, workers: number | undefined): Promise<Proof> {
  if (workers !== undefined) return proveOnPool(job, workers);
  const cores = Math.min(MAX_DEFAULT_WORKERS, availableParallelism());
  const { position, signal, maxWork = Infinity } = job;
  if (cores === 1 || maxWork <= TRIAL_WORK) return prove(job);
  if (countCandidates(position) > MAX_TRIAL_SECRETS) return proveOnPool(job, cores);

  const trial = await prove({ ...job, maxWork: TRIAL_WORK });
  if (trial.status !== 'stopped' || signal.aborted) return trial;
  const proof = await proveOnPool({ ...job, maxWork: Math.max(1, maxWork - trial.work) }, cores);
  // Stopped early, the second run may not yet have caught up with the first.
  return { ...(isBehind(proof, trial) ? trial : proof), work: trial.work + proof.work };
}

function proveOnPool(job: Job, workers: number): Promise<Proof> {
  return withPool(WORKER, workers, (pool?: ProofPool) => prove({ ...job, pool }));
}

function isBehind(proof: Proof, other: Proof): boolean {
  if (proof.status !== 'stopped') return false;
  if (proof.won !== other.won) return (proof.won ?? 0) < (other.won ?? 0);
  return (proof.total ?? Infinity) > (other.total ?? Infinity);
}
