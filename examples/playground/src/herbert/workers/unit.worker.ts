import { runSearchUnit } from '@kit/herbert-grid/search';
import { expose } from 'comlink';

expose(runSearchUnit);
