import { parentPort, workerData } from 'node:worker_threads';
import { serveIsland } from '../execution/workers.js';
import { loadSpecies } from './load-species.js';

// A module that fails to load ends the thread with that error, which the channel reports.
void Promise.all((workerData as string[]).map(loadSpecies)).then(
  (classes) => {
    if (parentPort) serveIsland(parentPort, { species: classes.flat() });
  },
  (error: unknown) => {
    setImmediate(() => {
      throw error;
    });
  },
);
