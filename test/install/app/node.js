import { createThreadExecutor } from '@kit/island-sim/node';
import { stdout } from 'node:process';
import { runJobs } from './jobs.js';

stdout.write(JSON.stringify(await runJobs(createThreadExecutor({ size: 2 }))));
