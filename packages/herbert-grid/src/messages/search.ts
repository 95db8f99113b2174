export const SEARCH_MESSAGES = {
  'route-too-long': () => 'A route over all the white pads is longer than a program may be.',
  'bad-pool-result': () => 'pool.run must resolve to what runSearchUnit returned.',
  'not-a-unit': () => 'runSearchUnit takes a unit that search gave to its pool.',
};
