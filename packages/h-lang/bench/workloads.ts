import { Bench } from 'tinybench';

/** Endless programs, one for each way of giving commands. */
export const WORKLOADS = {
  loop: 'a:ssla\na',
  'shortest loop': 'a:sa\na',
  'growing argument': 'a(X):Xa(sX)\na(r)',
  doubling: 'a(X):Xa(XXl)\na(s)',
  'numeric recursion': 'a(T):sa(T-4)\nb(T):a(T)rb(200-T)\nb(43)',
};

/** The median time of a job, in milliseconds, after a warm-up. */
export function time(job: () => unknown, warmupTime = 50): number {
  const bench = new Bench({
    time: 200,
    iterations: 3,
    warmupTime,
    warmupIterations: 1,
    throws: true,
  });
  const [{ result }] = bench.add('job', job).runSync();
  if (result.state !== 'completed') throw new Error(`The benchmark ended as ${result.state}.`);
  return result.latency.p50;
}

/** Millions of commands a second. */
export function rate(commands: number, milliseconds: number): number {
  return Number((commands / milliseconds / 1000).toPrecision(3));
}
