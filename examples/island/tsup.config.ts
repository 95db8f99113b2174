import { command } from '../../tsup.base.js';

export default command({ 'sweep-worker': 'src/sweep-worker.ts' });
