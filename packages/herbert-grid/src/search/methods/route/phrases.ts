// A narrow beam drops a long argument before it can pay off. So it is also given whole calls: those
// of the last main line, changed a little or wrapped in one more call. Long phrases that suit the
// figure thus build up over many attempts.

import { Mutator } from '../../program/mutate.js';
import { type Call, type Program, literal, sequencesIn } from '../../program/tree.js';
import type { Random } from '../../work/random.js';

const VARIANTS = 40;
const MAX_SPAN = 5;

export function phrasesOf(random: Random, program: Program): Call[] {
  const sequences = sequencesIn(program[0].body);
  const phrases = sequences.flat().filter((term) => typeof term !== 'number');
  const wrappers = [...program.keys()].filter((index) => program[index].params.includes('code'));
  const places = sequences.flatMap((code) => code.map((_, at) => ({ code, at })));
  const mutator = new Mutator(random, true);

  for (let i = 0; i < VARIANTS && places.length > 0 && wrappers.length > 0; i++) {
    const { code, at } = random.pick(places);
    let variant = code[at];
    if (typeof variant === 'number' || variant.args.length === 0 || random.chance(0.3)) {
      const span = code.slice(at, at + random.between(1, MAX_SPAN));
      const callee = random.pick(wrappers);
      const args = program[callee].params.map((type) =>
        type === 'code' ? span : literal(random.between(2, 8)),
      );
      variant = { callee, args };
      if (random.chance(0.5)) variant = mutator.changeArgument(program, variant);
    } else {
      do variant = mutator.changeArgument(program, variant);
      while (random.chance(0.3));
    }
    phrases.push(variant);
  }
  return phrases;
}
