import fc from 'fast-check';

const NAMES = ['a', 'b', 'c'];
const PARAMETERS = ['X', 'Y', 'Z'];

function sum(numbers) {
  const value = fc.oneof(
    fc.constantFrom('1', '1', '2', '3', '5', '0', '100', '255'),
    ...numbers.map((name) => fc.constant(name)),
  );
  const term = fc.tuple(fc.constantFrom('-', '-', '+'), value).map((parts) => parts.join(''));
  return fc
    .tuple(value, fc.array(term, { maxLength: 2 }))
    .map(([first, rest]) => first + rest.join(''));
}

function code(signatures, scope, depth, minLength = 0) {
  const named = (kind) => PARAMETERS.filter((_, index) => scope[index] === kind);
  const choices = [
    fc.constantFrom('s', 'l', 'r'),
    ...named('code').map((name) => fc.constant(name)),
  ];
  if (depth > 0) {
    const argument = { code: code(signatures, scope, depth - 1), number: sum(named('number')) };
    const calls = signatures.map((kinds, index) =>
      fc
        .tuple(...kinds.map((kind) => argument[kind]))
        .map((args) => NAMES[index] + (args.length > 0 ? `(${args.join()})` : '')),
    );
    choices.push(fc.oneof(...calls));
  }
  return fc
    .array(fc.oneof(...choices), { minLength, maxLength: 2 + 2 * Math.max(depth, 1) })
    .map((parts) => parts.join(''));
}

/** The sources of valid programs, with up to three procedures of up to three parameters of either kind. */
export const programs = fc
  .array(fc.array(fc.constantFrom('code', 'code', 'number'), { maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  })
  .chain((signatures) =>
    fc.tuple(
      ...signatures.map((kinds, index) => {
        const head = kinds.length > 0 ? `(${PARAMETERS.slice(0, kinds.length).join()})` : '';
        return fc
          .oneof(code(signatures, kinds, 1), code(signatures, kinds, 2))
          .map((body) => `${NAMES[index]}${head}:${body}`);
      }),
      code(signatures, [], 2, 2),
    ),
  )
  .map((lines) => lines.join('\n'));

const remark = fc
  .tuple(fc.constantFrom('#', '//'), fc.string({ unit: fc.constantFrom(...'sab:(X) #/|`，é') }))
  .map(([mark, text]) => (mark + text).trimEnd());
const perhapsRemark = fc.option(remark, { nil: '', freq: 2 });

/**
 * A program for a random robot: `plain` is one of `programs`, and `source` is the same with its small
 * letters renamed by `rename`, and with comments and breakpoint marks. Only three of `commands` occur.
 */
export const hostPrograms = fc
  .record({
    plain: programs,
    letters: fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyz'], { minLength: 6 }),
    remarks: fc.array(perhapsRemark, { minLength: 9, maxLength: 9 }),
    mark: fc.constantFrom('', '|'),
  })
  .map(({ plain, letters, remarks, mark }) => {
    const rename = (text) => text.replace(/[a-z]/g, (old) => letters['abcslr'.indexOf(old)]);
    const lines = rename(plain)
      .split('\n')
      .flatMap((line, row) => [
        remarks[2 * row],
        `${line.replace(/[a-z]/g, `${mark}$&`)} ${remarks[2 * row + 1]}`,
      ]);
    return {
      plain,
      rename,
      commands: letters.slice(3).join(''),
      source: [...lines, remarks[8]].join('\n'),
      remarks: [...remarks.slice(0, lines.length), remarks[8]].filter(Boolean),
    };
  });
