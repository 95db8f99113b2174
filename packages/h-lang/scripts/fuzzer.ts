// What the fuzzers of H and of levels share: damaged samples, and the loop that tries them.
import fc from 'fast-check';

/** Any one input may take this long, however loaded the machine is. */
const HANG_MS = 10_000;

/** Samples with pieces cut out, put in and repeated, as text or in one of the encodings. */
export function damaged(
  samples: readonly string[],
  pieces: readonly string[],
): fc.Arbitrary<string | Uint8Array> {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom('', ...pieces), weight: 9 },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(2), piece, fc.constantFrom(1, 1, 1, 1, 1, 2, 3, 30, 700));
  const text = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, patch, times]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + patch.repeat(times) + text.slice(at + cut);
      }, sample),
    );
  const bytes = fc
    .tuple(text, fc.constantFrom<BufferEncoding>('utf8', 'utf16le', 'latin1'), fc.nat(1))
    .map(([content, encoding, cut]) => Buffer.from(content, encoding).subarray(cut));
  return fc.oneof(
    { arbitrary: text, weight: 12 },
    { arbitrary: bytes, weight: 2 },
    fc.uint8Array(),
  );
}

/**
 * Tries inputs for as many seconds as the first argument says (default 20), from the seed in the
 * second. `check` throws on a fault, and says whether the input was accepted.
 */
export function fuzz<Input>(
  name: string,
  inputs: fc.Arbitrary<Input>,
  check: (input: Input) => boolean,
): void {
  const [seconds = 20, firstSeed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
  const end = performance.now() + seconds * 1000;
  let [tried, accepted] = [0, 0];
  const property = fc.property(inputs, (input) => {
    const start = performance.now();
    tried++;
    if (check(input)) accepted++;
    return performance.now() - start < HANG_MS;
  });
  for (let seed = firstSeed; performance.now() < end; seed++) fc.assert(property, { seed });
  console.log(`${name}: no fault in ${tried} inputs, ${accepted} accepted (seed ${firstSeed}).`);
}
