// A robot with a verb of its own: `p` picks the apple that it stands on.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';
import { createDebugger, type CommandOf, type Debugger } from '@kit/h-lang';
import {
  getBreakpoints,
  getParseResult,
  hBreakpoints,
  hLanguage,
  showStack,
} from '@kit/h-lang/codemirror';

const COMMANDS = 'slrp';
const VERBS = { s: 'step', l: 'left', r: 'right', p: 'pick' } as const;
type Command = CommandOf<typeof COMMANDS>;

const ORCHARD = ['.oooo', 'o...o', 'o...o', 'o...o', 'oooo.'].map((row) => Array.from(row));
const START = `# A side: step and pick, T times.
a(T):spa(T-1)
# Can you get all the way round?
a(4)ra(4)`;
const STEP_MS = 80;
const STORAGE_KEY = 'apple-picker-program';

/** Clockwise from up. */
const HEADINGS = [
  { dx: 0, dy: -1, arrow: '▲' },
  { dx: 1, dy: 0, arrow: '▶' },
  { dx: 0, dy: 1, arrow: '▼' },
  { dx: -1, dy: 0, arrow: '◀' },
];

class Robot {
  x = 0;
  y = ORCHARD.length - 1;
  heading = 0;
  readonly cells = ORCHARD.map((row) => [...row]);

  get applesLeft(): number {
    return this.cells.flat().filter((cell) => cell === 'o').length;
  }

  step(): void {
    const { dx, dy } = HEADINGS[this.heading];
    this.x = Math.max(0, Math.min(ORCHARD[0].length - 1, this.x + dx));
    this.y = Math.max(0, Math.min(ORCHARD.length - 1, this.y + dy));
  }

  left(): void {
    this.heading = (this.heading + 3) % 4;
  }

  right(): void {
    this.heading = (this.heading + 1) % 4;
  }

  pick(): void {
    this.cells[this.y][this.x] = '.';
  }
}

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** A browser may be set to refuse storage. */
function openStorage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

const storage = openStorage();
let robot = new Robot();
/** Null while the program has an error. */
let run: Debugger<Command> | null = null;
let timer: number | undefined;

const editor = new EditorView({
  parent: element('editor'),
  doc: storage?.getItem(STORAGE_KEY) ?? START,
  extensions: [
    hLanguage({ commands: COMMANDS }),
    hBreakpoints(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Program', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state, startState }) => {
      if (docChanged) {
        reset();
        storage?.setItem(STORAGE_KEY, state.doc.toString());
      } else if (getBreakpoints(state) !== getBreakpoints(startState)) {
        run?.setBreakpoints(getBreakpoints(state));
      }
    }),
  ],
});

function describe(): string {
  const { bytes, diagnostics } = getParseResult(editor.state);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) return `${error.message} ${error.mend}`;
  if (robot.applesLeft === 0) return `All picked, in ${bytes} bytes!`;
  const news = {
    running: run?.atBreakpoint ? 'At a breakpoint.' : '',
    finished: 'The program has ended.',
    truncated: 'The battery is flat.',
    overflow: 'A number has passed 255.',
    exhausted: 'It keeps calling without moving.',
  };
  return `Apples left: ${robot.applesLeft}. Bytes: ${bytes}. ${news[run?.status ?? 'running']}`;
}

function draw(): void {
  const cells = robot.cells.flatMap((row, y) =>
    row.map((content, x) => {
      const cell = document.createElement('div');
      cell.classList.toggle('apple', content === 'o');
      if (x === robot.x && y === robot.y) cell.textContent = HEADINGS[robot.heading].arrow;
      return cell;
    }),
  );
  element('orchard').style.setProperty('--columns', String(ORCHARD[0].length));
  element('orchard').replaceChildren(...cells);
  element('status').textContent = describe();
  element('pending').textContent = run?.status === 'running' ? `To do: ${run.pending(40)}` : '';
  element('run').textContent = timer === undefined ? 'Run' : 'Pause';
  editor.dispatch({ effects: showStack.of(run?.stack() ?? []) });
}

function isOver(): boolean {
  return run?.status !== 'running' || robot.applesLeft === 0;
}

function pause(): void {
  clearInterval(timer);
  timer = undefined;
}

function reset(): void {
  pause();
  const { program } = getParseResult(editor.state);
  const breakpoints = getBreakpoints(editor.state);
  run = program && createDebugger(program, { commands: COMMANDS, maxCommands: 1000, breakpoints });
  robot = new Robot();
  draw();
}

function obey(commands: readonly Command[] = []): void {
  for (const command of commands) robot[VERBS[command]]();
  if (isOver() || run?.atBreakpoint) pause();
  draw();
}

element('run').addEventListener('click', ({ detail }) => {
  // The second click of a double click would undo the first.
  if (detail > 1) return;
  if (isOver()) reset();
  if (timer !== undefined) pause();
  else if (run)
    timer = window.setInterval(() => {
      obey(run?.stepToBreakpoint(1));
    }, STEP_MS);
  draw();
});
element('step').addEventListener('click', () => {
  if (isOver()) reset();
  pause();
  obey(run?.stepInto());
});
element('reset').addEventListener('click', reset);
reset();
