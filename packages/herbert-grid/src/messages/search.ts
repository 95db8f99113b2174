export const SEARCH_MESSAGES = {
  'route-too-long': () => 'A route over all the white pads is longer than a program may be.',
  'saved-turns': ({ before, after }: { before: string; after: string }) =>
    after ? `Changed ${before} to ${after}.` : `Dropped ${before}, which turns nowhere.`,
  'saved-procedures': ({ bytes }: { bytes: number }) =>
    `Dropped or wrote out procedures and parameters that did not pay, which saves ${bytes}.`,
  'saved-ending': ({ bytes }: { bytes: number }) =>
    `Dropped the end of the main line, which comes after the win and saves ${bytes}.`,
  'template-too-complex': () =>
    'A template may have up to 400 bytes and four parameters a procedure. A sum may add two parameters, take away one, and have one number up to 255 or one hole.',
  'not-a-state': () => 'This is not the saved state of a search.',
  'damaged-state': () => 'The saved state of the search is damaged: its checksum does not fit.',
  'newer-state': ({ version }: { version: number }) =>
    `The saved state has version ${version}, which needs a newer release of the search.`,
  'other-state': ({ option }: { option: string }) =>
    `The saved state is of a search that differs from this one in its ${option}.`,
};
