import { expect, test } from 'vitest';
import { drawSvg, drawText, HerbertError, parseLevel, trace } from '../src/index.js';

const level = parseLevel('...o\no.x.\nu.*.');
const scene = trace(level, 'ssrss');

test('text shows the start, or a run', () => {
  expect(drawText(level).split('\n')).toEqual(['· · · ○', '○ · ██·', '▲ · × ·']);
  expect(drawText(level, { scene }).split('\n')).toEqual(['┌───► ○', '● · ██·', '╵ · × ·']);
  expect(drawText(parseLevel('uo'), { paint: (text, ink) => `<${ink}>${text}` })).toBe(
    '<robot>▲ <white>○',
  );
});

test('the SVG has the size, the trail and the robot', () => {
  const svg = drawSvg(level, { scene, cellSize: 10 });
  expect(svg).toContain('width="40" height="30"');
  expect(svg).toContain('d="M10 10h20M30 10h20M10 10v20M10 30v20"');
  expect(svg).toContain('translate(50 10) rotate(90)');
});

test('the theme sets the colours', () => {
  const floorOf = (theme) => /<rect [^>]*fill="(.*?)"/.exec(drawSvg(level, { theme }))[1];
  expect([undefined, 'light', 'dark'].map(floorOf)).toEqual(['#efece4', '#efece4', '#1b1f27']);
});

test('a title stays text in the SVG', () => {
  expect(drawSvg({ ...level, title: '</title><script>&\x1b' })).toContain(
    '<title>&#60;/title&#62;&#60;script&#62;&#38;\ufffd</title>',
  );
});

test('a scene that does not fit the level is refused', () => {
  expect(() => drawText(parseLevel('uo'), { scene })).toThrow(HerbertError);
  expect(() =>
    drawSvg(level, { scene: { ...scene, robot: { ...scene.robot, x: '"/>' } } }),
  ).toThrow(HerbertError);
});
