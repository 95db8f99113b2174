import { command } from '../../tsup.base.js';

export default command({ lynx: 'src/lynx.ts' });
