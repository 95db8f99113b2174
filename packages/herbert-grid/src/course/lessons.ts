import type { Family } from './draw.js';
import type { Look } from './figure.js';
import type { Idea } from './ideas.js';

/** A kind of level. The blanks of its templates are in draw.ts. */
export interface Lesson extends Family, Look {
  readonly title: string;
  readonly hint: string;
}

/** The levels of one idea take these in turn. Only growth has a span that lets the grid's edge cut it off. */
export const LESSONS: Readonly<Record<Idea, readonly Lesson[]>> = {
  steps: [
    {
      title: 'A Short Walk',
      hint: 'Spell the path out: s steps forward, and l and r turn on the spot.',
      templates: ['mtmtm', 'tmtmtm', 'mtmtmtm', 'tmtmtmtm'],
      bytes: [7, 12],
      span: [3, 23],
    },
  ],
  procedure: [
    {
      title: 'Long Strides',
      hint: 'Every stretch is made of one stride. Name it, as in a:sss, and then write a for it.',
      templates: ['a:ssm\nq', 'a:ssm\ntq', 'a:ssm\nqta'],
      bytes: [11, 16],
      span: [7, 23],
    },
    {
      title: 'Building Blocks',
      hint: 'One bent piece comes again and again. Name it, as in a:srs, and turn between the pieces.',
      templates: ['a:mtm\nq', 'a:mstms\nq', 'a:mtmtm\nq'],
      bytes: [12, 17],
      span: [8, 23],
    },
  ],
  loop: [
    {
      title: 'Round Trip',
      hint: 'Find the piece that repeats. A procedure that ends by calling itself, a:…a, never stops.',
      templates: ['a:mtmtpa\na', 'a:mtmtpma\na', 'a:mstmstmsta\na'],
      bytes: [11, 17],
      span: [7, 23],
      isSymmetric: true,
    },
    {
      title: 'The Grand Tour',
      hint: 'Name a short piece first. Then write one round with it, and let that round call itself.',
      templates: ['a:mss\nb:qtb\nb', 'a:stst\nb:qmtb\nb', 'a:ssm\nb:qtmtb\nb'],
      bytes: [14, 18],
      span: [11, 23],
      isSymmetric: true,
    },
  ],
  parameter: [
    {
      title: 'Four of a Kind',
      hint: 'A parameter can hold code: a(X):XXXX does anything four times, even a call of a.',
      templates: [
        'a(X):XXXX\na(a(p)w)',
        'a(X):XXXX\na(wa(p)p)',
        'a(X):XXXX\na(a(w)ta(w)w)',
        'a(X):XXXX\na(a(a(w)w)w)',
        'a(X):XXXX\na(a(mtmt)mt)',
        'a(X):XXXX\na(a(a(m)t)mt)',
        'a(X):XXXX\na(a(m)ta(m)p)',
      ],
      bytes: [13, 18],
      span: [11, 23],
      isSymmetric: true,
    },
    {
      title: 'Copies of Copies',
      hint: 'The whole is made of its parts as each part is made of smaller ones. Put a call inside its own argument.',
      templates: [
        'a(X):XtXtX\na(a(a(m)))',
        'a(X):XtXtXtX\na(a(m))',
        'a(X):XwX\na(a(a(a(w))))',
        'a(X):XwXwX\na(a(m))',
        'a(X):XtXtXtXtX\na(a(m))',
        'a(X):XtXtXt\na(a(a(m)))',
        'a(X):XwXw\na(a(a(a(m))))',
        'a(X):XtXXt\na(a(a(m)))',
        'a(X):XwXw\na(a(a(p)))',
      ],
      bytes: [12, 18],
      span: [9, 23],
      isSymmetric: true,
    },
  ],
  counter: [
    {
      title: 'Measured Steps',
      hint: 'Count each stretch. a(T):sa(T-1) takes T steps, because a call with 0 is skipped.',
      templates: ['a(T):sa(T-1)\na(n)ta(n)ta(n)ta(n)'],
      bytes: [17, 17],
      span: [13, 23],
    },
    {
      title: 'Flights of Stairs',
      hint: 'Count the stairs of each flight. Let a(T) climb one stair, and then call a(T-1).',
      templates: [
        'a(T):ststa(T-1)\na(n)ta(n)ta(n)',
        'a(T):ststa(T-1)\na(n)wa(n)wa(n)',
        'a(T):ststa(T-1)\na(n)ta(n)ta(k)',
      ],
      bytes: [17, 18],
      span: [12, 23],
    },
  ],
  growth: [
    {
      title: 'Wider and Wider',
      hint: 'Each round is the last one with a longer stretch. Pass on more than you got: a(X):…a(Xs).',
      templates: [
        'a(X):XtXta(Xm)\na(m)',
        'a(X):Xpa(Xm)\na()',
        'a(X):XtXpa(Xm)\na()',
        'a(X):XtmtXtmta(Xm)\na()',
      ],
      bytes: [10, 17],
      span: [19, 25],
    },
    {
      title: 'Growing Stairs',
      hint: 'What grows is a flight of stairs. Add one more stair to the argument in each round.',
      templates: ['a(X):XXwa(ststX)\na()', 'a(X):XwXwa(ststX)\na()', 'a(X):XXXwa(ststX)\na()'],
      bytes: [12, 16],
      span: [19, 25],
    },
  ],
};
