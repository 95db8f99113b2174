// Scores the neighbours of one growth program, and offers those that may win.

import { COVERED, MAX_LANDMARKS } from '../enumerate/effects.js';
import { Grower } from '../enumerate/grower.js';
import { Ladder } from '../enumerate/ladder.js';
import { type Job, MAX_STEPS } from '../job.js';
import { type Genes, hashOf } from './genes.js';

const REMEMBERED = 1 << 13;
/** What the pads beyond the landmarks add to a score, at the most. */
const FINER_SCORE = 6;

const sameArguments = (a: Genes, b: Genes): boolean => a.grow === b.grow && a.first === b.first;

export class Trials {
  /** One table stays with the program's own arguments, so a new body or opening finds it filled. */
  private home: Grower;
  private away: Grower;
  private visitor: Genes | undefined;
  /** A walker comes back to the same neighbours again and again. */
  private readonly hashes = new Int32Array(REMEMBERED);
  private readonly scores = new Float32Array(REMEMBERED);

  constructor(
    private readonly job: Job,
    private readonly ladder: Ladder,
    private readonly wary: boolean,
    private resident: Genes,
  ) {
    this.home = new Grower(job, job.tools.effects);
    this.away = new Grower(job, job.tools.spareEffects);
    this.home.plant(resident.first, resident.grow, wary);
  }

  /** About the landmarks that it holds at one time, or -Infinity if it does not grow. */
  score(genes: Genes): number {
    const hash = hashOf(genes);
    const place = hash & (REMEMBERED - 1);
    if (this.hashes[place] !== hash) {
      this.hashes[place] = hash;
      this.scores[place] = this.run(genes);
    }
    return this.scores[place];
  }

  /** Moves on to a neighbour. */
  settle(genes: Genes): void {
    if (!sameArguments(genes, this.resident)) {
      if (genes !== this.visitor) this.away.plant(genes.first, genes.grow, this.wary);
      [this.home, this.away] = [this.away, this.home];
    }
    this.resident = genes;
  }

  private run(genes: Genes): number {
    const { opening, body, first, grow } = genes;
    const grower = sameArguments(genes, this.resident) ? this.home : this.away;
    if (grower === this.away) {
      this.visitor = genes;
      if (!grower.plant(first, grow, this.wary)) return -Infinity;
    }
    const score = grower.run(opening, body, this.ladder);
    if (score < COVERED) return score;
    const missing = this.furtherPadsMissed(genes, grower.steps);
    if (missing === 0) grower.offer(opening, body, 4 * this.ladder.limits[0]);
    return MAX_LANDMARKS + FINER_SCORE / (1 + missing);
  }

  /** Without this, all near misses would score alike, and each would cost a run of the judge. */
  private furtherPadsMissed({ opening, body, first, grow }: Genes, steps: number): number {
    const { job } = this;
    if (job.tools.board.pads.length <= MAX_LANDMARKS) return 0;
    const { finerEffects } = job.tools;
    const grower = new Grower(job, finerEffects);
    const limit = Math.min(MAX_STEPS, 4 * steps);
    grower.plant(first, grow, this.wary);
    const score = grower.run(opening, body, new Ladder(limit, limit, 0));
    return score === COVERED ? 0 : finerEffects.landmarks.length - score;
  }
}
