/* global document, URL, Worker */
import { createWorkerExecutor } from '@kit/island-sim';
import { runJobs } from './jobs.js';

const workers = createWorkerExecutor({
  size: 2,
  createWorker: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
});
const output = document.createElement('output');
output.textContent = JSON.stringify(await runJobs(workers));
document.body.append(output);
