// The near misses that a result shows.

import { type Problem, verdictOn } from './job/job.js';
import { type Candidate, WON } from './job/near-misses.js';
import { tidy } from './program/tidy.js';
import { countProgram, formatProgram } from './program/tree.js';
import type { NearMiss } from './types.js';

const MAX_SHOWN = 5;
/** A loser may go on calling for ever, and the judge's usual patience with that takes too long. */
const MAX_SILENT_CALLS = 20_000;

/** Of items in order of merit, those that are shorter than the bound and than all before them. */
function everShorter<Item extends { bytes: number }>(
  items: readonly Item[],
  bound: number,
): Item[] {
  return items.filter(
    ({ bytes }, i) => bytes < bound && items.slice(0, i).every((before) => bytes < before.bytes),
  );
}

export function listNearMisses(
  problem: Problem,
  candidates: readonly Candidate[],
  bound: number,
): NearMiss[] {
  const { template, counting } = problem;
  const losers = candidates
    .filter(({ progress }) => progress < WON)
    .map(({ program: loose, progress }) => {
      const program = template ? loose : tidy(loose);
      return { program, progress, bytes: countProgram(program, counting) };
    })
    .sort((a, b) => b.progress - a.progress || a.bytes - b.bytes);
  const judged = everShorter(losers, bound)
    .slice(0, MAX_SHOWN)
    .flatMap(({ program, bytes }) => {
      const source = formatProgram(program, template?.heads);
      const { solved, mostPressed: pressed } = verdictOn(problem, source, MAX_SILENT_CALLS);
      return solved || pressed === 0 ? [] : [{ source, bytes, pressed }];
    });
  return everShorter(
    judged.sort((a, b) => b.pressed - a.pressed || a.bytes - b.bytes),
    bound,
  );
}
