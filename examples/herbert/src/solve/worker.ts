export { runSearchUnit as default } from '@kit/herbert-grid/search';
