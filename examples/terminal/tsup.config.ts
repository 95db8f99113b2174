import { command } from '../../tsup.base.js';

export default { ...command(), entry: { index: 'src/index.ts', watchdog: 'src/watchdog.ts' } };
