import { createLevel, trace } from '@kit/herbert-grid';
import type { JSX } from 'preact';
import { Button, Figures } from '../../shell/controls.js';
import { closeDialog, Dialog } from '../../shell/dialog.js';
import { Board } from '../board/board.js';
import { Listing } from '../parts.js';
import { RULE_NAMES, RULE_NOTES, RULES } from '../wording.js';

/** Each is drawn from its own run, from `start` and for `maxSteps` at the most. Code is in backticks. */
const LESSONS = [
  {
    title: 'Steps and turns',
    text: '`s` steps forward. `l` and `r` turn on the spot. A step into a wall does nothing.',
    source: 'ssssrsssrss',
    start: { x: 2, y: 5 },
  },
  {
    title: 'Procedures',
    text: 'A small letter and a colon give some commands a name. The line with no colon is what runs.',
    source: 'a:ssrsl\naa',
    start: { x: 2, y: 5 },
  },
  {
    title: 'Loops',
    text: 'A procedure that calls itself goes on for ever. That is fine: the run ends when you win.',
    source: 'a:rslsa\na',
    start: { x: 1, y: 5 },
    maxSteps: 16,
  },
  {
    title: 'Counting',
    text: 'A capital is a parameter. A call with 0 or less is skipped, and 255 is the most.',
    source: 'a(T):sa(T-1)\na(4)ra(3)',
    start: { x: 1, y: 5 },
  },
  {
    title: 'Code as an argument',
    text: 'A parameter can hold commands and calls too. Several are written `a(X,Y)`.',
    source: 'a(X):XXX\na(a(s)r)',
    start: { x: 2, y: 5 },
  },
  {
    title: 'Growing',
    text: 'Pass on a longer argument than you got. Here `X` starts empty and gains a step each round.',
    source: 'a(X):Xla(Xs)\na()',
    start: { x: 3, y: 3 },
    maxSteps: 19,
  },
  {
    title: 'Comments',
    text: 'From `#` or `//` to the end of the line is a comment, and costs nothing. HOJ allows none.',
    source: 'a:sssr # one side\naaa',
    start: { x: 2, y: 5 },
  },
  {
    title: 'Following calls',
    text: 'Into stops at the next call or command. Over runs a whole call, and Out finishes the one that you are in.',
    source: 'a:ssr\nb:asl\nbb',
    start: { x: 1, y: 5 },
  },
];

const KEYS = {
  'Ctrl+Enter': 'Run or pause',
  'Ctrl+.': 'Step forward',
  'Ctrl+,': 'Step back',
  'F8, F10, Shift+F8': 'Step into, over, out',
  F9: 'Breakpoint at the cursor',
  'Ctrl+/': 'Make the line a comment, or code again',
  'Ctrl+Z': 'Undo, in the program or on the level editor’s grid',
};

const RULE_BOOK = Object.fromEntries(RULES.map((name) => [RULE_NAMES[name], RULE_NOTES[name]]));
const FLOOR = Array<string>(7).fill('.'.repeat(7));

function Lesson({ title, text, source, start, maxSteps }: (typeof LESSONS)[number]): JSX.Element {
  const level = createLevel({ rows: FLOOR, start });
  const parts = text.split('`');
  return (
    <section class="illustrated">
      <Board level={level} scene={trace(level, source, { maxSteps })} />
      <div class="stack">
        <h3>{title}</h3>
        <p>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>
        <Listing source={source} />
      </div>
    </section>
  );
}

export function Guide(): JSX.Element {
  return (
    <Dialog title="How to play" wide>
      <div class="guide">
        <p class="lead">
          Write a program that takes Herbert over <strong>every white pad</strong>, in as few bytes
          as you can. Each letter and each number costs one byte, and punctuation is free. A win
          earns a star, keeping to the limit a second, and matching our own solution a third. If you
          are stuck, write <code>?</code> for the parts that you lack, and “Find a shorter program”
          fills them in.
        </p>
        {LESSONS.map((lesson) => (
          <Lesson key={lesson.title} {...lesson} />
        ))}
        <section>
          <h3>Rules</h3>
          <Figures class="rules" of={RULE_BOOK} />
        </section>
        <section>
          <h3>Keys</h3>
          <Figures class="shortcuts" of={KEYS} />
        </section>
        <Button class="primary" onClick={closeDialog}>
          Back to the level
        </Button>
      </div>
    </Dialog>
  );
}
