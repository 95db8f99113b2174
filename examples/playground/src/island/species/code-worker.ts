import { createJobRunner } from '@kit/island-sim';
import { expose } from 'comlink';
import { problemIn, type Code, type Problem } from './code.js';
import { classesIn, importSource, outline } from './module.js';

const api = {
  async load(source: string): Promise<Code | Problem> {
    try {
      const species = classesIn(await importSource(source));
      api.run = createJobRunner({ species });
      return outline(source, species);
    } catch (error) {
      return problemIn(source, error);
    }
  },
  run: createJobRunner(),
};

export type CodeApi = typeof api;
expose(api);
