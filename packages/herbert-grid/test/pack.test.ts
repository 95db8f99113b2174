import { expect, test } from 'vitest';
import {
  createLevel,
  drawWorksheet,
  formatLevel,
  formatPack,
  parseLevel,
  parsePack,
  withCell,
} from '../src/index.js';
import { listLevels } from '../src/levels/index.js';

const grid = { rows: ['..o'], start: { x: 0, y: 0 } };
const line = { id: 'line', ...grid, byteLimit: 3, hint: 'Turn first.', solution: 'rss' };
const json = (...levels) => JSON.stringify(levels);

test('a pack round-trips with every field, in UTF-8 or UTF-16', () => {
  const pack = listLevels().map((level) => ({ ...level, author: 'José' }));
  const text = formatPack(pack);
  for (const input of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    expect(parsePack(input)).toEqual(pack);
  }
});

test('a level of a pack needs only an id and its grid', () => {
  expect(parsePack(json({ ...grid, id: 7, hint: null }))).toStrictEqual([
    { ...createLevel(grid), id: '7' },
  ]);
  expect(parsePack(JSON.stringify(line))).toMatchObject([{ ...line, title: null }]);
});

test('a copy for students lacks the solutions alone', () => {
  const { solution, ...rest } = createLevel(line);
  expect([solution, JSON.parse(formatPack([line], { solutions: false }))]).toEqual(['rss', [rest]]);
});

test.each([
  ['[{', 'not valid JSON'],
  ['[]', 'no levels'],
  [json(line, grid), 'Level 2 of the pack: It needs an "id"'],
  [json(line, { ...line, id: 'LINE' }), 'has the id "LINE" too'],
  [json({ ...grid, id: 'a', limit: 3 }), 'no field "limit"'],
  [json({ ...line, Solutions: 'rss' }), 'no field "Solutions"'],
  [json({ ...line, hint: ['Turn'] }), "level's hint must be text"],
  [json(null), 'Level 1 of the pack: A level needs rows'],
])('a faulty pack is refused: %#', (text, cause) => {
  expect(() => parsePack(text)).toThrow(cause);
});

test('parseLevel tells a pack from a title in brackets, and names what is no text', () => {
  expect(() => parseLevel(formatPack([line]))).toThrow(
    expect.objectContaining({ code: 'is-pack' }),
  );
  expect(() => parseLevel(`// mine\n${formatPack([line])}`)).toThrow('pack of levels');
  expect(parseLevel('[Level 1]\nu.o').title).toBe('[Level 1]');
  expect(() => parseLevel('u\0.\0o\0')).toThrow('Save it as UTF-8');
});

test('edits keep the fields, and a level file keeps the hint', () => {
  expect(withCell(createLevel(line), { x: 1, y: 0 }, 'gray')).toMatchObject({
    id: 'line',
    solution: 'rss',
  });
  for (const title of [null, 'Hint: none']) {
    const level = createLevel({ ...grid, title, hint: '..o.. is the way' });
    expect(parseLevel(formatLevel(level))).toEqual(level);
  }
  expect(parseLevel('# Line\n# hint: Turn.\nu.o')).toMatchObject({ title: 'Line', hint: 'Turn.' });
});

test.each([
  [{}, ['solution-left-out']],
  [{ format: 'herbert-python', title: false }, ['hint-left-out', 'solution-left-out']],
  [{ format: 'hoj' }, ['points-left-out', 'solution-left-out', 'hoj-size']],
])('formatLevel says what it leaves out: %j', (options, keys) => {
  const heard = [];
  const text = formatLevel(
    { ...line, points: 300 },
    { ...options, onWarning: (_, { key }) => heard.push(key) },
  );
  expect(heard).toEqual(keys);
  parseLevel(text, { onFormat: (format) => heard.push(format) });
  expect(heard.at(-1)).toBe(options.format ?? 'uherbert');
});

test('a worksheet has a picture, a limit and a hint for each level, and no solution', () => {
  const html = drawWorksheet([line, { ...grid, id: '<i>', title: '<b>', hint: '<script>' }], {
    title: '<u>',
  });
  expect(html.match(/<svg /g)).toHaveLength(2);
  expect(html).toContain('<p>Limit: 3 bytes. Hand it in as line.h.</p>\n<p>Turn first.</p>');
  expect(html).not.toMatch(/rss|<(i|b|u|script)>/);
});
