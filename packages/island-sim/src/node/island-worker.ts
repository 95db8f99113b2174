import { parentPort, workerData } from 'node:worker_threads';
import { createJobRunner, type Job } from '../execution/jobs.js';
import { reply } from '../execution/remote-channel.js';
import { loadSpecies } from './load-species.js';

// A module that fails to load ends the thread with that error, which the channel reports.
void Promise.all((workerData as string[]).map(loadSpecies)).then(
  (classes) => {
    const port = parentPort;
    const runJob = createJobRunner({ species: classes.flat() });
    port?.on('message', (job: Job) => {
      reply(port, runJob(job));
    });
  },
  (error: unknown) => {
    setImmediate(() => {
      throw error;
    });
  },
);
