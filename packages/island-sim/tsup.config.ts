import { library } from '../../tsup.base.js';

export default library({
  index: 'src/index.ts',
  config: 'src/files/index.ts',
  results: 'src/results/index.ts',
  node: 'src/node/index.ts',
  'island-worker': 'src/node/island-worker.ts',
});
