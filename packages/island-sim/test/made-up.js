// Species as a student might make them up, with only the required traits.
import seedrandom from 'seedrandom';

/** The traits of `count` species, grazers and hunters by turns, from 30 g to a tonne. */
export function madeUpTraits(count, seed, builtIn) {
  const random = seedrandom(seed);
  const between = (least, most) => least + random() * (most - least);
  const chances = (names, most) =>
    Object.fromEntries(
      Array.from({ length: Math.ceil(between(0, most)) }, () => [
        names[Math.floor(between(0, names.length))],
        Math.round(between(20, 90)),
      ]),
    );
  const names = Object.keys(builtIn);
  const grazers = names.filter((name) => builtIn[name].eatsPercent.plant);
  const hunters = names.filter((name) => !grazers.includes(name));
  return Array.from({ length: count }, (_, i) => {
    const weightKg = Number((0.03 * (1000 / 0.03) ** ((i + random()) / count)).toPrecision(2));
    const isPrey = (name) =>
      builtIn[name].weightKg < 10 * weightKg && builtIn[name].weightKg > weightKg / 1000;
    return {
      name: `${i % 2 ? 'hunter' : 'grazer'}-${i}`,
      emoji: '🐾',
      weightKg,
      maxPerCell: Math.round(5 + 80 / Math.sqrt(weightKg)),
      speed: Math.ceil(between(0, 4)),
      fullMealKg: Number((weightKg * between(0.08, 0.25)).toPrecision(2)),
      eatsPercent: i % 2 ? chances(grazers.filter(isPrey), 4) : { plant: 100 },
      eatenByPercent: random() < (i % 2 ? 0.3 : 0.8) ? chances(hunters, 3) : {},
    };
  });
}
