// Small programs in the way players begin one.

import { parseTemplate } from '../../template/parse.js';
import { addStock } from '../../program/helpers.js';
import {
  ANY_NUMBER,
  type Program,
  STEP,
  call,
  isCode,
  literal,
  mapBodies,
  mapCalls,
  offset,
} from '../../program/tree.js';
import type { Job } from '../../job/job.js';

/** In these templates, each number that is left open gets a random value. */
const DRIVERS = [
  'a:sa\na',
  'a(X):Xra(sX)\na()',
  'a(X):Xra(sX)\na()',
  'a(X):b(X?)?a(sX)\nb(X):XXXX\n?a()',
  'a(X):b(X?)?a(sX)\nb(X):XX\n?a()',
  'a(X,Y):Xa(XY,sY)\na(,)',
  'a(X,Y):Xa(Y,XY)\na(,s)',
  'a(X,Y):XYa(sX,Yll)\na(,r)',
  'a(X,Y,Z):XYa(sX,Z,Y)\na(,r,l)',
  'a(X,T):Xa(sX,T-1)r\na(,?)',
  'a(X,T):a(r,T-1)Xsa(l,T-1)\na(r,?)',
  'a(T):sa(T-1)r\na(?)',
  'a(T):ra(T+?)\na(?)',
  'a(T):sa(T-?)ra(T+?)\na(?)',
  'a(T):sa(T-?)ra(T-?)\na(?)',
  'a(T):b(T)ra(T+?)\nb(T):sb(T-?)\na(?)',
  'a(T):b(T)rb(T)ra(T+?)\nb(T):sb(T-?)\na(?)',
  'a(T):b(T)lb(T)la(T-?)\nb(T):sb(T-?)\na(?)',
  'a(T):c(b(T)r?)?a(T+?)\nb(T):sb(T-?)\nc(X):XXXX\na(?)',
  'a(X):XXXX\na(a(s))',
  'a:b(b(s))ra\nb(X):XlXrX\na',
];
const NUMBER_RANGES = [1, 2, 4, 12, 12, 48];
const HELPER_CHANCE = 0.35;

const readDrivers = (): Program[] => DRIVERS.map((source) => parseTemplate(source).sketches[0]);

export function seedProgram({ random, tools }: Pick<Job, 'random' | 'tools'>): Program {
  const draw = (): number => random.between(1, random.pick(NUMBER_RANGES));
  const program = mapBodies(random.pick(tools.cached(readDrivers)), (body, owner) =>
    mapCalls(body, (_, args) =>
      args.map((arg) => {
        if (isCode(arg) || Math.abs(arg.constant) !== ANY_NUMBER) return arg;
        // The first number has to last for many rounds.
        const size = owner === 0 ? draw() * random.between(1, 5) : draw();
        return { ...arg, constant: Math.sign(arg.constant) * size };
      }),
    ),
  );
  if (!random.chance(HELPER_CHANCE)) return program;
  const helped = addStock(random, program);
  const self = program.length;
  const { params, body } = program[1];
  const number = params.includes('number') ? offset(params.indexOf('number'), 0) : literal(draw());
  const args = helped[self].params.map((type) => (type === 'code' ? [STEP] : number));
  return helped.with(1, { params, body: [call(self, ...args), ...body] });
}
