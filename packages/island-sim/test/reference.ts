// docs/model.md, written the plain way: lists of objects, one thread, no classes, no partitions.
// It shares only the random streams with the engine.
import { Random } from '../src/random.js';

const FULL = 1e6;
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const CARNIVORES = ['wolf', 'boa', 'fox', 'bear', 'eagle'];
const GROUND = ['grass', 'forest', 'rock', 'river'];
const sum = (values) => values.reduce((a, b) => a + b, 0);
const rotated = (list, by) => [...list.slice(by), ...list.slice(0, by)];
const portion = (kg, meal) => (kg === 0 ? 0 : Math.round(Math.min(kg / meal, 1000) * FULL));

function removeAt(herd, place) {
  herd[place] = herd.at(-1);
  herd.pop();
}

export class ReferenceIsland {
  constructor(config, seed, { terrain, animals }) {
    this.config = config;
    this.names = Object.keys(config.species);
    this.steps = STEPS.filter((_, i) => config.neighbours === 8 || i % 2 === 0);
    this.cells = Array.from(terrain, (code, index) => {
      const random = new Random(`${seed}/cell/${index}`);
      const cell = { index, random, ground: GROUND[code], born: 0, herds: {}, plants: [] };
      for (const [kind, plant] of Object.entries(config.plants)) {
        const max = (plant.weightKg * plant.maxPerCell * plant.habitatPercent[cell.ground]) / 100;
        if (plant.enabled)
          cell.plants.push({ ...plant, kind, max, kg: max * (plant.startPercent / 100) });
      }
      for (const name of this.names) {
        cell.herds[name] = Array.from({ length: animals[name][index] }, () =>
          this.bear(
            cell,
            random.below(config.species[name].lifespan),
            FULL - random.below(FULL / 2),
          ),
        );
      }
      return cell;
    });
  }

  bear(cell, age, stomach) {
    return { id: cell.born++ * 1e6 + cell.index, age, stomach };
  }

  step() {
    for (const cell of this.cells) {
      for (const plant of cell.plants.filter(({ kg, max }) => kg < max)) {
        const { kg, max } = plant;
        const stock = kg + (max * plant.rootsPercent) / 100;
        plant.kg = Math.min(max, kg + (plant.growthPercent / 100) * stock * (1 - kg / max));
      }
      cell.seen = structuredClone({ herds: cell.herds, plants: cell.plants });
      cell.young = Object.fromEntries(this.names.map((name) => [name, []]));
    }
    const journeys = [];
    for (const cell of this.cells) {
      for (const name of this.names) this.age(cell.herds[name], this.config.species[name]);
      const order = [];
      this.names.forEach((name, i) => {
        const j = cell.random.below(i + 1);
        [order[i], order[j]] = [order[j], name];
      });
      for (const name of order) this.feed(cell, name);
      for (const name of this.names) {
        for (const pack of this.packs(cell, name)) {
          for (const animal of pack) {
            this.breed(cell, name, animal);
            const to = animal === pack[0] && this.setOut(cell, name, animal);
            if (to) journeys.push({ name, pack, to });
          }
        }
      }
    }
    this.move(journeys);
  }

  packSize = (name) => (this.config.packs ? this.config.species[name].packSize : 1);

  packs(cell, name) {
    const [herd, size] = [cell.herds[name], this.packSize(name)];
    return herd.flatMap((_, i) => (i % size === 0 ? [herd.slice(i, i + size)] : []));
  }

  hungry = (name, { stomach }) => stomach < this.config.species[name].hungryPercent * 1e4;

  prey = (name) => this.names.filter((other) => this.config.species[name].eatsPercent[other] > 0);

  chanceOn({ kind }, name) {
    const { eatsPercent } = this.config.species[name];
    return eatsPercent[kind] ?? eatsPercent.plant ?? 0;
  }

  edible = ({ plants }, name) => plants.filter((plant) => this.chanceOn(plant, name) > 0);

  cover(cell, name) {
    const plants = this.edible(cell, name);
    return sum(plants.map(({ kg }) => kg)) / sum(plants.map(({ max }) => max)) || 0;
  }

  hunters = (name) => this.names.filter((other) => this.prey(other).includes(name));

  age(herd, { burnPercent, lifespan }) {
    for (let place = herd.length - 1; place >= 0; place--) {
      herd[place].stomach -= Math.ceil(burnPercent * 1e4);
      if (++herd[place].age >= lifespan || herd[place].stomach <= 0) removeAt(herd, place);
    }
  }

  feed(cell, name) {
    const herd = cell.herds[name];
    if (herd.length === 0) return;
    for (const animal of rotated(herd, cell.random.below(herd.length))) {
      const { attempts, adultAge } = this.config.species[name];
      const pack = this.packs(cell, name).find((members) => members.includes(animal));
      if (!this.hungry(name, animal)) {
        const duckling = name === 'duck' && animal.age < adultAge;
        for (let i = 0; duckling && i < attempts; i++) if (this.hunt(cell, name, pack)) break;
        continue;
      }
      if (name === 'caterpillar') {
        if (this.edible(cell, name).some(({ kg }) => kg > 0)) animal.stomach = FULL;
        continue;
      }
      const killsSurplus = name === 'fox';
      for (let i = 0; i < attempts && (killsSurplus || animal.stomach < FULL); i++) {
        this.hunt(cell, name, pack);
      }
      if (animal.stomach < FULL) this.graze(cell, name, animal);
    }
  }

  hunt({ herds, random }, name, pack) {
    const { species } = this.config;
    const { eatsPercent, fullMealKg } = species[name];
    const diet = this.prey(name);
    const promises = diet.map((prey) => {
      const exposed = Math.max(0, herds[prey].length - species[prey].hiddenPerCell);
      return (
        exposed * eatsPercent[prey] * Math.min(species[prey].weightKg, fullMealKg * pack.length)
      );
    });
    if (sum(promises) === 0) return false;
    const draw = diet.length === 1 ? 0 : random.fraction() * sum(promises);
    const prey = diet.find((_, i) => draw < sum(promises.slice(0, i + 1)));
    if (!pack.some(() => random.chance(eatsPercent[prey]))) return false;
    removeAt(herds[prey], random.below(herds[prey].length));
    let food = portion(species[prey].weightKg, fullMealKg);
    pack
      .toSorted((a, b) => b.stomach - a.stomach)
      .forEach((member, served) => {
        const helping = Math.min(FULL - member.stomach, Math.floor(food / (pack.length - served)));
        member.stomach += helping;
        food -= helping;
      });
    return true;
  }

  graze(cell, name, animal) {
    const { fullMealKg } = this.config.species[name];
    const plants = this.edible(cell, name);
    const wanted = ((FULL - animal.stomach) / FULL) * fullMealKg;
    let left = wanted;
    for (const plant of rotated(plants, plants.length > 1 ? cell.random.below(plants.length) : 0)) {
      const taken = Math.min(left, plant.kg);
      plant.kg -= taken;
      left -= taken;
    }
    if (left < wanted) animal.stomach = FULL - portion(left, fullMealKg);
  }

  breed(cell, name, animal) {
    const traits = this.config.species[name];
    const [herd, young] = [cell.herds[name], cell.young[name]];
    const crowding = herd.length / (traits.crowdPerCell + this.packSize(name) - 1);
    if (!cell.random.chance(traits.breedPercent * (1 - crowding))) return;
    if (animal.age < traits.adultAge || this.hungry(name, animal)) return;
    const plants = this.edible(cell, name);
    const cover = this.cover(cell, name);
    if (plants.length > 0 && cover * 100 < traits.breedCoverPercent) return;
    const extra = name === 'boar' && cover > 0.6 ? 1 : 0;
    const litter = Math.min(
      traits.litterSize + extra,
      traits.maxPerCell - herd.length - young.length,
    );
    if (litter <= 0) return;
    if (traits.needsMate) {
      const suitors = rotated(herd, cell.random.below(herd.length));
      if (!suitors.some((mate) => mate !== animal && mate.age >= traits.adultAge)) return;
    }
    for (let i = 0; i < litter; i++) young.push(this.bear(cell, 0, FULL / 2));
  }

  walk({ index }, name, [dx, dy], distance) {
    const { width, height, species } = this.config;
    let [x, y] = [index % width, Math.floor(index / width)];
    for (let i = 0; i < distance; i++) {
      [x, y] = [x + dx, y + dy];
      if (this.config.wrap) [x, y] = [(x + width) % width, (y + height) % height];
      if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
      if (this.cells[y * width + x].ground === 'river' && !species[name].crossesRivers)
        return undefined;
    }
    return this.cells[y * width + x];
  }

  /** The step to the adjacent cell that scores highest and above `least`. */
  bestStep(cell, name, score, least) {
    let best = [];
    let chosen;
    for (const step of this.steps) {
      const there = this.walk(cell, name, step, 1);
      if (!there || score(there) <= least || score(there) < (best[0] ?? -Infinity)) continue;
      best = score(there) === best[0] ? [...best, score(there)] : [score(there)];
      if (best.length === 1 || cell.random.below(best.length) === 0) chosen = step;
    }
    return chosen;
  }

  setOut(cell, name, animal) {
    const traits = this.config.species[name];
    const { movePercent, speed, hiddenPerCell, packSize } = traits;
    const { random } = cell;
    const kin = cell.herds[name].length;
    const hungry = this.hungry(name, animal);
    const here = (names) =>
      sum(names.map((each) => cell.herds[each].length + cell.young[each].length));
    const seen = (names) => (there) => sum(names.map((each) => there.seen.herds[each].length));
    const [kinAt, preyAt, huntersAt] = [[name], this.prey(name), this.hunters(name)].map(seen);
    const [prey, hunters] = [here(this.prey(name)), here(this.hunters(name))];
    const plantsAt = (there) => sum(this.edible(there.seen, name).map(({ kg }) => Math.fround(kg)));
    const best = (score, least) => this.bestStep(cell, name, score, least);
    const anyStep = () => this.steps[random.below(this.steps.length)];
    const courting = traits.seeksMates && kin <= 2 && !hungry && animal.age >= traits.adultAge;

    const wander = () => {
      if (speed === 0) return undefined;
      if (courting)
        return kin === 2 || random.chance(50) ? undefined : (best(kinAt, 0) ?? anyStep());
      if (!random.chance(movePercent)) return undefined;
      if (!hungry) return anyStep();
      const steps = [anyStep(), anyStep()];
      const appeal = CARNIVORES.includes(name) ? preyAt : plantsAt;
      const [one, other] = steps.map((way) => this.walk(cell, name, way, 1));
      return steps[one && other && appeal(other) > appeal(one) ? 1 : 0];
    };
    const usual = () => {
      const step = wander();
      const there = step && CARNIVORES.includes(name) && this.walk(cell, name, step, 1);
      return there && preyAt(there) === 0 && prey > 0 ? undefined : step;
    };
    const sometimes = (choose) => (random.chance(movePercent) ? choose() : undefined);

    let step;
    let distance = courting ? 1 : undefined;
    const crowd = traits.crowdPerCell + this.packSize(name) - 1;
    if (name === 'wolf' && !hungry) {
      const room = (there) => (kinAt(there) < packSize ? kinAt(there) : 0);
      if (kin === 1 || kin > packSize) step = usual();
      else if (kin < packSize) step = sometimes(() => best(room, kin));
      distance = 1;
    } else if (name === 'boa') {
      step = usual();
      if (animal.stomach > 0.8 * FULL) step = undefined;
    } else if (name === 'eagle' && hungry) {
      step = sometimes(() => best(preyAt, prey) ?? (prey === 0 ? anyStep() : undefined));
      distance = prey === 0 ? speed : 1;
    } else if (name === 'horse' && this.cover(cell, name) < 0.05) {
      step = best(plantsAt, sum(this.edible(cell, name).map(({ kg }) => kg))) ?? usual();
      distance = 1;
    } else if (name === 'rabbit' && kin > hiddenPerCell && hunters > 0) {
      const safety = (there) => (kinAt(there) < hiddenPerCell ? 0 : -huntersAt(there));
      step = random.chance(5) ? best(safety, -hunters) : usual();
      distance = 1;
    } else if (name === 'sheep' && !hungry && kin > 1 && kin / crowd < 0.5) {
      step = sometimes(() => best(kinAt, kin));
      distance = 1;
    } else {
      step = usual();
    }
    const to =
      step && this.walk(cell, name, step, Math.min(speed, distance ?? 1 + random.below(speed)));
    return to === cell ? undefined : to;
  }

  move(journeys) {
    const destination = new Map();
    for (const cell of this.cells) {
      cell.arrived = Object.fromEntries(this.names.map((name) => [name, 0]));
    }
    journeys.forEach(({ name, pack, to }, i) => {
      const rivals = journeys.slice(i).filter((other) => other.name === name && other.to === to);
      const waiting = sum(rivals.map((other) => other.pack.length));
      const taken = to.herds[name].length + to.young[name].length + to.arrived[name];
      const room = this.config.species[name].maxPerCell - taken;
      if (waiting > room && (pack.length > room || to.random.below(waiting) >= room)) return;
      to.arrived[name] += pack.length;
      for (const animal of pack) destination.set(animal, to);
    });
    for (const cell of this.cells) {
      for (const name of this.names) {
        for (const animal of cell.herds[name])
          (destination.get(animal) ?? cell).young[name].push(animal);
      }
    }
    for (const cell of this.cells) cell.herds = cell.young;
  }

  /** A cell as `Island.inspect` gives it. */
  inspect(index) {
    const { plants, herds } = this.cells[index];
    return {
      plantsKg: Object.fromEntries(plants.map(({ kind, kg }) => [kind, kg])),
      animals: this.names.flatMap((species) =>
        herds[species].map(({ id, age, stomach }) => ({
          id,
          species,
          x: index % this.config.width,
          y: Math.floor(index / this.config.width),
          age,
          fullness: stomach / FULL,
        })),
      ),
    };
  }
}
