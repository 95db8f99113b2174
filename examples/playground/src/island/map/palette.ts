// The map's colours, by day and by night.
const day = {
  sea: '#b9dfea',
  shallows: '#d3edf1',
  sand: '#f1e5bd',
  bare: [226, 208, 150],
  lush: [146, 199, 112],
  forest: '#5fa56d',
  rock: '#bdb9ac',
  river: '#86c5e6',
  marks: { forest: '#3c8252', rock: '#87837a', river: '#e2f3fb' },
  /** Laid over the ground so that a layer stands out. */
  veil: '#ffffffa6',
  ink: '#1f2128',
  paper: '#ffffff',
};

export type Palette = typeof day;

const night: Palette = {
  sea: '#12293b',
  shallows: '#1a3a4f',
  sand: '#77704f',
  bare: [112, 97, 62],
  lush: [60, 112, 66],
  forest: '#23553b',
  rock: '#5d6168',
  river: '#2f6a94',
  marks: { forest: '#4a8c61', rock: '#92979f', river: '#83b8db' },
  veil: '#13151ba6',
  ink: '#ffffff',
  paper: '#13151b',
};

export function paletteOf(dark: boolean): Palette {
  return dark ? night : day;
}
