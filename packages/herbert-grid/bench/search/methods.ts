// Watches the units that pass through a pool, to tell which method did what.

import type { SearchPool, SearchUnitResult } from '@kit/herbert-grid/search';
import { SHAPES, methodOf } from '../../src/search/schedule/shapes.js';
import type { Report, Task } from '../../src/search/schedule/unit.js';

export const ROWS = SHAPES.filter(({ name }) => name !== 'template').map(({ id }) => id);
export const METHODS = [...new Set(ROWS.map(methodOf))];

const NOTHING_LEFT: Report = { work: 0, find: undefined, nearMisses: [] };

export class MethodLog {
  readonly totals = new Map(METHODS.map((method) => [method, { work: 0, finds: 0, answers: 0 }]));
  private readonly finders = new Map<string, string>();

  constructor(private readonly without: readonly string[]) {}

  watch(pool: SearchPool): SearchPool {
    const run: SearchPool['run'] = async (unit): Promise<SearchUnitResult> => {
      const { id } = unit.task as Task;
      const method = methodOf(id);
      if (this.without.includes(method) || this.without.includes(id))
        return { report: NOTHING_LEFT };
      const result = await pool.run(unit);
      const { work, find } = result.report as Report;
      this.add(method, 'work', work);
      if (find && !this.finders.has(find.source)) {
        this.finders.set(find.source, method);
        this.add(method, 'finds', 1);
      }
      return result;
    };
    return { size: pool.size, run };
  }

  /** Counts a level's final answer, and names the method that found it. */
  credit(source: string): string {
    const method = this.finders.get(source) ?? 'first tour';
    this.add(method, 'answers', 1);
    this.finders.clear();
    return method;
  }

  private add(method: string, field: 'work' | 'finds' | 'answers', amount: number): void {
    const totals = this.totals.get(method);
    if (totals) totals[field] += amount;
  }
}
