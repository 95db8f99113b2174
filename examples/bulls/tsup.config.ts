import { command } from '../../tsup.base.js';

export default command({ 'prove-worker': 'src/prove/worker.ts' });
