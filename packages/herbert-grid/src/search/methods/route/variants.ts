// Phrases that are too long to list. They come from a route's own calls, changed a little or wrapped
// in one more call, so that long phrases which suit the figure build up over many routes.

import { Mutator } from '../../program/mutate.js';
import { type Call, type Code, type Program, isCode, literal } from '../../program/tree.js';
import type { Random } from '../../work/random.js';

const MAX_SPAN = 5;

const isCall = (term: Code[number]): term is Call => typeof term !== 'number';

function sequencesIn(code: Code): Code[] {
  return [
    code,
    ...code.filter(isCall).flatMap(({ args }) => args.filter(isCode).flatMap(sequencesIn)),
  ];
}

/** The calls of the main line, and about `count` new ones. */
export function variantsOf(random: Random, program: Program, count: number): Call[] {
  const sequences = sequencesIn(program[0].body);
  const calls = sequences.flatMap((code) => code.filter(isCall));
  const wrappers = [...program.keys()].filter((index) => program[index].params.includes('code'));
  if (wrappers.length === 0) return calls;
  const places = sequences.flatMap((code) => code.map((_, at) => ({ code, at })));
  const mutator = new Mutator(random, true);

  for (let i = 0; i < count && places.length > 0; i++) {
    const { code, at } = random.pick(places);
    let variant = code[at];
    if (!isCall(variant) || variant.args.length === 0 || random.chance(0.3)) {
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
    calls.push(variant);
  }
  return calls;
}
