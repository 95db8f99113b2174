// Usage: fuzz.ts [SECONDS] [SEED]. Any file gives a level or a HerbertError, and a level is written,
// read back, run on and drawn.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { damaged, fuzz } from '../../h-lang/scripts/fuzzer.js';
import { drawSvg, drawText, formatLevel, HerbertError, parseLevel, trace } from '../src/index.js';
import { LEVEL_FORMATS } from '../src/level/formats.js';
import { getLevel } from '../src/levels/index.js';

const small = parseLevel('Gate\nxxx..\n.o*.o\n.u..x\npoints 300\nmaxsize 12');
const challenge = getLevel('challenge');
const SAMPLES = [
  ...LEVEL_FORMATS.map((format) => formatLevel(small, { format })),
  formatLevel(challenge).replaceAll('\n', '\r\r\n'),
  formatLevel(challenge, { format: 'hoj', title: false }).replaceAll('\n', ''),
  'o\nu',
  'w*l',
];
const PIECES = [
  ...'. o * x u w g r A O U 0 7 # < & points maxsize ..... ooooo'.split(' '),
  ...[' ', '\t', '\n', '\r', '\ufeff', '\0', '\x1b', '\x85', '# ', '\n.....\n'],
];

const files = fc.tuple(
  damaged(SAMPLES, PIECES),
  fc.option(fc.constantFrom(...LEVEL_FORMATS), { nil: undefined, freq: 2 }),
);

fuzz('Levels', files, ([input, format]) => {
  let level;
  try {
    level = parseLevel(input, { format });
  } catch (error) {
    if (!(error instanceof HerbertError)) throw error;
    assert.doesNotMatch(error.message, /\p{Cc}/u);
    return false;
  }
  const again = parseLevel(formatLevel(level));
  // The writer tidies a title's spaces, and may spell out the default points.
  assert.deepEqual({ ...again, title: level.title, points: level.points }, level);
  assert.equal(again.title === null, level.title === null);

  const scene = trace(level, 'a(X):Xa(sXl)\na()', { rules: 'classic', maxSteps: 200 });
  assert.equal(drawText(level, { scene }).split('\n').length, level.height);
  assert.match(drawSvg(level, { scene }), /<title>[^<>\p{Cc}]*<\/title>/u);
  return true;
});
