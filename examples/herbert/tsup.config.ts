import { command } from '../../tsup.base.js';

export default command({ 'solve-worker': 'src/solve/worker.ts' });
