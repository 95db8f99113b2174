import { library } from '../../tsup.base.js';

export default library({
  index: 'src/index.ts',
  course: 'src/course/index.ts',
  levels: 'src/levels/index.ts',
  search: 'src/search/index.ts',
});
