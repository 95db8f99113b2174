import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  compile,
  createMachine,
  expand,
  formatDiagnostics,
  formatProgram,
  HError,
  parseProgram,
} from '../src/index.js';
import { programs } from './programs.js';

/** Each problem as `code:the text of its span`. */
function problemsOf(source, options) {
  return parseProgram(source, options).diagnostics.map(
    ({ code, span }) => `${code}:${source.slice(span.start, span.end)}`,
  );
}

const withoutSpans = (tree) =>
  JSON.stringify(tree, (key, value) => (key === 'span' ? undefined : value));

describe('diagnostics', () => {
  test.each([
    ['', ['missing-main:']],
    ['a:s', ['missing-main:']],
    ['sb', ['unknown-procedure:b']],
    ['sX', ['unknown-parameter:X']],
    ['a:s\na()', ['wrong-arity:a()']],
    ['a(X):X\na', ['wrong-arity:a']],
    ['a(X):X\na(s', ['unclosed-bracket:(']],
    ['a(X):X\na(s))', ['unexpected-token:)']],
    ['a(X):X\na(3)', ['type-mismatch:3']],
    ['a(X):sa(X-1)\na()', ['type-mismatch:']],
    ['a(X):sXa(X-1)\na(s)', ['type-mismatch:X', 'type-mismatch:X-1']],
    ['a(X):b(X)\nb(Y):Y\na(3)', ['type-mismatch:3']],
    ['a(X):a(X)\na(3)a(s)', ['type-mismatch:s']],
    ['a:s\na:r\na', ['duplicate-procedure:a:r']],
    ['a(X,X):X\na(s,s)', ['duplicate-parameter:X']],
    ['a(X):sa(X--1)\na(1)', ['missing-value:-']],
    ['a(X):sa(X+)\na(1)', ['missing-value:+']],
    ['a(X):sa(X-s)\na(1)', ['unexpected-token:s']],
    ['a(X):sa(X-1)\na(1 2)', ['unexpected-token:2']],
    ['a(X):sa((X)-1)\na(s)', ['unexpected-token:(', 'unexpected-token:-', 'unexpected-token:1']],
    ['s:rr\nss', ['bad-definition:s']],
    ['a(X:X\na(s)', ['bad-definition:a']],
    ['ab:ss\na', ['bad-definition:a']],
    ['a:s:r\na', ['unexpected-token::']],
    ['ss\nrr', ['extra-main:rr']],
    ['ssrab\nrr', ['unknown-procedure:a', 'unknown-procedure:b', 'extra-main:rr']],
    ['ssq\nrr', ['unknown-procedure:q', 'extra-main:rr']],
    ['s?!s', ['unexpected-character:?!']],
    ['a(X):s\nb:b\na(s)', ['unused-parameter:X', 'unused-procedure:b:b']],
    ['ss,rr', ['extra-main:rr']],
    ['a:s\ns(a)', ['unexpected-token:(']],
    ['a(T):sa(T-L)\na(2)', ['unknown-parameter:L']],
    ['sL', ['uppercase-command:L']],
    [
      'a(X):Xb(\nc:sY4\na(1)c',
      [
        'unknown-procedure:b(',
        'unclosed-bracket:(',
        'unknown-parameter:Y',
        'unexpected-token:4',
        'type-mismatch:1',
      ],
    ],
    ['a:b\nb:s\nc:d\nd:s\na', ['unused-procedure:c:d', 'unused-procedure:d:s']],
  ])('%j', (source, problems) => {
    expect(problemsOf(source)).toEqual(problems);
  });

  test('a clash shows both uses, with carets', () => {
    const { source, diagnostics } = parseProgram('a(X):sa(X-1)\r\r\na(sr)');
    expect(formatDiagnostics(source, diagnostics, { file: 'walk.h' })).toBe(
      [
        'walk.h:2:3: error[type-mismatch]: X of a is code here, but a number elsewhere.',
        '  a(sr)',
        '    ^^',
        'walk.h:1:9: note: X of a is a number here.',
        '  a(X):sa(X-1)',
        '          ^',
        '  mend: Use a parameter for each kind.',
      ].join('\n'),
    );
  });

  test('the caret allows for wide characters and long lines, and control characters are not shown', () => {
    const show = (text) =>
      formatDiagnostics(text, parseProgram(text).diagnostics).split('\n').slice(1, 3);
    expect(show('ｓｓｂ')).toEqual(['  ｓｓｂ', '      ^^']);
    expect(show('s\x1bs')).toEqual(['  s\ufffds', '   ^']);
    expect(show(`${'s'.repeat(999)}b`)).toEqual([`  …${'s'.repeat(50)}b`, `${' '.repeat(53)}^`]);
  });

  test('a character is named by number only if it is not plain ASCII', () => {
    expect(parseProgram('s%s\u2013').diagnostics.map(({ message }) => message)).toEqual([
      'Unexpected "%".',
      'Unexpected character U+2013.',
    ]);
  });

  test.each([
    ['a(X):XX a(sr)', 'If a(sr) is the main line, split the line before it.'],
    ['a(X): X X  a( s r ) # go', 'If a(sr) is the main line, split the line before it.'],
    ['b:s\na:bb / ar', 'If ar is the main line, split the line before it.'],
    // No split gives a program that uses its procedure.
    ['a(X):XX a(X)', 'Add a line to run, with no ":".'],
    ['a:ss rr', 'Add a line to run, with no ":".'],
  ])('advice to split %j is checked first', (source, mend) => {
    const { diagnostics } = parseProgram(source);
    expect(diagnostics.find(({ code }) => code === 'missing-main').mend).toBe(mend);
  });

  test.each(['ss /* s */', 'ss -- s', 'ss ; s'])(
    'the mend of %j names the comments of H',
    (source) => {
      expect(parseProgram(source).diagnostics[0].mend).toContain('# or //');
    },
  );

  test('compile throws with every problem', () => {
    expect(() => compile('bc')).toThrow(HError);
    expect(() => compile('bc')).toThrow(
      expect.objectContaining({
        code: 'invalid-program',
        diagnostics: parseProgram('bc').diagnostics,
      }),
    );
  });
});

describe('dialects', () => {
  test.each([
    's s',
    '\tss',
    'ｓｓ',
    'SS',
    'a\na:ss',
    'Two steps\nss',
    'a(X):sa(X-1)\na(-1+3)',
    'a(X):ss\na(r)',
    'a(X):Xb(X)\nb(Y):s\na(s)',
    'a(X):r\nss',
    'a(X):a(a()X)\nss',
    'a(X):b(X)\nb(Y):a(Y)\nss',
    'ss#twice',
    '//twice\nss',
    's|s',
    '```\nss\n```',
    'w():s\nw()w()',
    `a:${'l'.repeat(1023)}\nss`,
    'a:ss,a',
  ])('only the standard dialect takes %j', (source) => {
    expect(expand(source).commands).toBe('ss');
    expect(parseProgram(source, { dialect: 'hoj' }).program).toBeNull();
    expect(() => createMachine(compile(source), { dialect: 'hoj' })).toThrow(HError);
  });

  test.each([
    'ss\r\n',
    '\ufeffss',
    'a:ss\n\na\n',
    'a(X):ss\na(3)',
    'a(X):b(X)\nb(Y):YY\na(s)',
    'a(S):SS\na(s)',
    'a(X):b(sX)\nb(Y):Y\na(s)',
    'a(X):a(X-1)\nss',
    `\ufeffa:${'l'.repeat(1022)}\nss`,
    `a:s${'\n'.repeat(200)}aa`,
    'a(X):a(sX)\nss',
  ])('both take %j', (source) => {
    expect(expand(source, { dialect: 'hoj' }).commands).toBe('ss');
  });
});

describe('a program as people save or paste it', () => {
  const clean = 'a(X,T):XXa(sX,T-1)\na(r,3)\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    `\ufeff${clean}`,
    Buffer.from(`\ufeff${clean}`),
    utf16(`\ufeff${clean}`),
    utf16(`\ufeff${clean}`).swap16(),
    ...['\r', '\r\n', '\r\r\n', '\n\n', ' \t\n    ', '\u00a0\u2028'].map((end) =>
      clean.replaceAll('\n', end),
    ),
    clean.replace(/\S/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
    clean.replace('\n', ','),
    `Spiral, 13 bytes\n${clean.replaceAll('\n', ', ')}`,
    'a(r,3),a(X,T):XXa(sX,T-1)',
    clean.replace('-', '\u2212'),
    ...[
      'Level 3',
      'spiral',
      'Solution:',
      'Level 3: a spiral (13 bytes)',
      '# s',
      'Level #3',
      '0042',
      '渦巻き',
      'Spiral\n======\n',
    ].map((title) => `${title}\n${clean}`),
    ...['```', '```h', '``` herbert', '~~~text'].map(
      (fence) => `${fence}\n${clean}${fence.slice(0, 3)}\n`,
    ),
    `Here is my answer:\n\n\`\`\`\n${clean}\`\`\`\nI hope that it works: bye!`,
    `\`\`\`${clean.trim()}\`\`\``,
    clean.replace(/.+/g, '`$&`'),
    clean.replace('\n', ' ＃ 渦巻き\n'),
  ])('reads the same: %#', (input) => {
    expect(expand(input)).toEqual({ bytes: 13, commands: 'rrsrsrssrssr', status: 'finished' });
  });

  test.each([utf16(clean), utf16(clean).swap16()])(
    'UTF-16 with no BOM is refused by name',
    (input) => {
      expect(() => compile(input)).toThrow('It may be UTF-16 without a BOM.');
    },
  );

  test('what may be code is never dropped with a fence', () => {
    expect(expand('```ss\n```').commands).toBe('ss');
    expect(problemsOf('```\nss\n```\nrr')).toEqual(['extra-main:rr']);
    expect(problemsOf('```\nss\n```\nThank you')).toEqual(['title:Thank you']);
  });

  test('a title is never skipped without a warning', () => {
    expect(problemsOf('  My answer \nss')).toEqual(['title:My answer']);
  });
});

test.each([
  ['a(X,T):Xa(sX,T-12)\na( r , 100 )', 12, 16],
  ['a(X):XsXa(ssrX)\na()', 11, 11],
  ['a(X):XsXa(ssrX),a()', 11, 11],
])('%j is %i bytes, or %i by the golf count', (source, standard, golf) => {
  const bytes = (counting) => compile(compile(source), { counting }).bytes;
  expect([bytes('standard'), bytes('golf')]).toEqual([standard, golf]);
});

test('broken source has tokens too', () => {
  expect(
    parseProgram('Hi there\na(L):LR?a(L+12\na').tokens.map(({ kind, text }) => `${kind} ${text}`),
  ).toEqual([
    'title Hi there',
    'procedure a',
    'punctuation (',
    'parameter L',
    'punctuation )',
    'punctuation :',
    'parameter L',
    'command r',
    'invalid ?',
    'procedure a',
    'punctuation (',
    'parameter L',
    'operator +',
    'number 12',
    'procedure a',
  ]);
});

describe('the printer', () => {
  test('tidies, and keeps the byte count', () => {
    expect(formatProgram(compile('a( -1 + 03 ) L\n\n a(T) : S a(T-1)'))).toBe(
      'a(T):sa(T-1)\na(-1+03)l',
    );
  });

  test('moves comments with their lines, and a bare tree has none', () => {
    const parsed = parseProgram('# top\n a( 2 )//go，now\n\n# side\na(T): s a(T-1)  # on\n# end');
    const tidy = '# top\n# side\na(T):sa(T-1) # on\na(2) //go，now\n# end';
    expect([parsed, parsed.program, parsed.tree].map(formatProgram)).toEqual([
      tidy,
      tidy,
      'a(T):sa(T-1)\na(2)',
    ]);
  });

  test('round-trips any program', () => {
    fc.assert(
      fc.property(programs, (source) => {
        const spaced = compile(source.replace(/[(),:+-]/g, ' $& '));
        expect(formatProgram(spaced.tree)).toBe(source);
        expect(withoutSpans(spaced.tree)).toBe(withoutSpans(compile(source).tree));
      }),
      { numRuns: 150 },
    );
  });
});

describe('any text', () => {
  const nearlyH = fc.string({
    unit: fc.constantFrom(...'aabslrXYS(()),,:+-12 \n\n?#/|`'),
    maxLength: 30,
  });
  const damaged = fc
    .tuple(programs, fc.nat(), fc.nat(2), nearlyH)
    .map(([source, at, cut, patch]) => {
      const index = at % source.length;
      return source.slice(0, index) + patch.slice(0, 1) + source.slice(index + cut);
    });

  test('gives a program that runs, or errors with spans in the source', () => {
    fc.assert(
      fc.property(
        fc.oneof(nearlyH, damaged, fc.string({ unit: 'binary' }), fc.uint8Array()),
        (input) => {
          const { source, tokens, diagnostics, program } = parseProgram(input);
          const spans = [...tokens, ...diagnostics.map(({ span }) => span)];
          expect(
            spans.every(({ start, end }) => start >= 0 && start <= end && end <= source.length),
          ).toBe(true);
          expect(formatDiagnostics(source, diagnostics)).not.toMatch(/[^\P{Cc}\n]/u);
          expect(program === null).toBe(diagnostics.some(({ severity }) => severity === 'error'));
          if (!program) return;
          const budgets = { maxCommands: 50, maxSilentCalls: 200 };
          expect(expand(formatProgram(program.tree), budgets)).toEqual(expand(program, budgets));
        },
      ),
      { numRuns: 1200 },
    );
  });

  test('nesting and length have limits', () => {
    const nested = (depth) => `a(X):X\n${'a('.repeat(depth)}s${')'.repeat(depth)}`;
    expect(expand(nested(500)).commands).toBe('s');
    expect(problemsOf(nested(501))).toContain('too-deep:(');
    expect(problemsOf(nested(100_000))).toContain('too-deep:(');
    expect(problemsOf('('.repeat(100_000))).toEqual(['unexpected-token:(']);
    expect(problemsOf('s'.repeat(500_001))).toEqual(['too-long:']);
  });

  test('a flood of warnings hides no error', () => {
    const problems = problemsOf(`${'S'.repeat(5000)}b`);
    expect([problems.length, problems.at(-1)]).toEqual([1001, 'unknown-procedure:b']);
  });
});
