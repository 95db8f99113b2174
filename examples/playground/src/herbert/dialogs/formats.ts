import type { LevelFormat } from '@kit/herbert-grid';

export const FORMAT_NAMES: Readonly<Record<LevelFormat, string>> = {
  uherbert: 'uHerbert',
  hoj: 'HOJ',
  'herbert-python': 'herbert-python',
};
