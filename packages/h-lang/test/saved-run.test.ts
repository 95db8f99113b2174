import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksumOf } from '../src/debug/save.js';
import { createDebugger, expand, HError, hojLimits, restoreDebugger } from '../src/index.js';
import { hostPrograms } from './programs.js';

const sample = JSON.parse(readFileSync(new URL('fixtures/run-1.json', import.meta.url), 'utf8'));
const throughJson = (machine) => restoreDebugger(JSON.parse(JSON.stringify(machine.save())));

function viewOf(machine) {
  const { status, steps, calls, span, depth, call, atBreakpoint } = machine;
  return [
    status,
    steps,
    calls,
    span,
    depth,
    call,
    atBreakpoint,
    machine.stack(3),
    machine.pending(),
  ];
}

test('a run of version 1 goes on where it was', () => {
  const machine = restoreDebugger(sample, { commands: 'slrp' });
  expect([machine.steps, machine.pending()]).toEqual([3, 'a(ssp,1)spp']);
  expect([machine.stepToBreakpoint().join(''), machine.atBreakpoint]).toEqual(['ssp', true]);
  expect([...machine].join('')).toBe('sspspp');
});

test('a run opens although the hoj dialect has come to refuse its source', () => {
  const saved = createDebugger('a(X):r\nb(X):sa(X-4)b(X-1)\nb(5)').save();
  const old = { ...saved, options: { ...saved.options, dialect: 'hoj' } };
  const machine = restoreDebugger({ ...old, checksum: checksumOf(old) });
  expect([machine.save().options.dialect, [...machine].join('')]).toEqual(['hoj', 'srssss']);
});

test('any run resumes exactly, up to the call at which it runs out of memory', () => {
  fc.assert(
    fc.property(
      hostPrograms,
      fc.nat(300),
      fc.nat(4),
      fc.boolean(),
      ({ source, commands }, read, steps, isHoj) => {
        const machine = createDebugger(source, {
          commands,
          maxMemory: 2000,
          maxSilentCalls: 3000,
          limits: isHoj ? hojLimits : undefined,
        });
        machine.read(new Uint8Array(read));
        for (let step = 0; step < steps; step++) machine.stepInto();
        const [original, resumed] = [machine, throughJson(machine)].map((each) => {
          const before = viewOf(each);
          const buffer = new Uint8Array(3000);
          return [
            before,
            each.read(buffer),
            Buffer.from(buffer).toString(),
            viewOf(each),
            each.save(),
          ];
        });
        expect(resumed).toEqual(original);
      },
    ),
    { numRuns: 100 },
  );
});

test('an argument 100,000 records deep saves and resumes', () => {
  const source = 'a(X,T):sa(Xl,T-1)b(X,2-T)\nb(X,N):X\na(r,100000)';
  const options = { maxNumber: Infinity, maxCommands: 1e6 };
  const machine = createDebugger(source, options);
  machine.read(new Uint8Array(99_999));
  expect(
    [...throughJson(machine)].join('') === expand(source, options).commands.slice(99_999),
  ).toBe(true);
});

test('a store may reorder the keys', () => {
  const reverse = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(restoreDebugger(JSON.parse(JSON.stringify(sample), reverse)).steps).toBe(3);
});

test('a change to any one value, or its loss, is refused', () => {
  const damage = (value) => {
    if (value === null || typeof value !== 'object')
      return [typeof value === 'boolean' ? !value : value + 1];
    return Object.keys(value).flatMap((key) =>
      [undefined, ...damage(value[key])].map((part) =>
        Object.assign(structuredClone(value), { [key]: part }),
      ),
    );
  };
  const copies = damage(sample).map((copy) => JSON.parse(JSON.stringify(copy)));
  expect(copies.length).toBe(80);
  for (const copy of copies) expect(() => restoreDebugger(copy)).toThrow(HError);
});

test('a made-up run with the right checksum is refused, or still gives only commands', () => {
  const outcomes = new Set();
  for (const part of ['records', 'frames']) {
    for (const index of sample[part].keys()) {
      for (let value = -3; value < sample.source.length; value++) {
        const forged = { ...sample, [part]: sample[part].with(index, value) };
        try {
          const machine = restoreDebugger({ ...forged, checksum: checksumOf(forged) });
          viewOf(machine);
          outcomes.add(`${/^[slrp]*$/.test([...machine].join(''))} ${machine.status}`);
        } catch (error) {
          outcomes.add(error.key);
        }
      }
    }
  }
  expect(outcomes).toEqual(new Set(['damaged-run', 'true finished']));
});

test.each([
  [null, {}, 'expected-run'],
  [JSON.stringify(sample), {}, 'expected-run'],
  [sample, { commands: 'slr' }, 'other-commands'],
])('says what is wrong: %#', (saved, options, key) => {
  expect(() => restoreDebugger(saved, options)).toThrow(expect.objectContaining({ key }));
});
