// Says in words how the program in the editor fares.
import { ArrowRight, CircleCheck, Footprints, Info, OctagonAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { openDialog } from '../state/dialogs.js';
import { preview } from '../state/preview.js';
import { isBlank, parsed } from '../state/program.js';
import { isBuilding, neighbour, openPuzzle, puzzle, rules } from '../state/session.js';
import { counted, figure, place } from '../wording.js';
import type { Preview } from '../workers/run.worker.js';

const ICONS = { idle: Info, partial: Footprints, bad: OctagonAlert, good: CircleCheck };

type Words = readonly [tone: keyof typeof ICONS, headline: string, detail: string];

function describeWin({ bytes, byteLimit, withinLimit, steps, score }: Preview): Words {
  const headline = `Solved in ${counted(bytes, 'byte')}`;
  const facts = `${counted(steps, 'step')}${score === null ? '' : `, ${counted(score, 'point')}`}.`;
  if (!withinLimit) {
    return ['partial', `${headline}, over the limit`, `${facts} Now try for ${byteLimit ?? 0}.`];
  }
  const par = puzzle.value.builtIn?.par ?? bytes;
  if (bytes > par) return ['good', headline, `${facts} The third star is at ${par} bytes.`];
  return ['good', headline, bytes < par ? `${facts} That beats our ${par}!` : facts];
}

function describeRun(run: Preview): Words {
  const { outcome, steps, grayPad, grayHits } = run;
  const pads = `${figure(run.pressed)} of ${counted(run.total, 'pad')}`;
  const resets = grayHits > 0 ? ` Gray pads release the others ${counted(grayHits, 'time')}.` : '';
  switch (outcome) {
    case 'solved':
      return describeWin(run);
    case 'gray': {
      const classic = run.winsUnderClassic ? ' Under classic rules, this program wins.' : '';
      const where = place(grayPad ?? run.robot);
      return ['bad', 'Hits a gray pad', `At step ${figure(steps)}, on ${where}.${classic}`];
    }
    case 'finished':
      return ['partial', `Presses ${pads}`, `It ends after ${counted(steps, 'step')}.${resets}`];
    case 'step-limit':
      return ['partial', `Presses ${pads}`, `Stopped after ${counted(steps, 'step')}.${resets}`];
    case 'overflow':
      return [
        'bad',
        'A number passes 255',
        `The call ${run.culprit} ends the run at step ${figure(steps)}, with ${pads} pressed.`,
      ];
    case 'exhausted':
      return [
        'bad',
        'Keeps calling without moving',
        `It was stopped at step ${figure(steps)}, in ${run.culprit}. Let the recursion end, or put a command before the call.`,
      ];
  }
}

function describe(): Words {
  if (isBlank.value) {
    return [
      'idle',
      'Step on every white pad',
      'Keep off the gray ones. The path shows as you type.',
    ];
  }
  if (!parsed.value.program) return ['idle', 'Not ready to run', 'Fix what is underlined.'];
  return preview.value ? describeRun(preview.value) : ['idle', 'Running…', 'One moment.'];
}

/** The headline again, for a phone, where the keypad pushes the verdict off the screen. */
export function Headline(): JSX.Element {
  const [tone, headline] = describe();
  return (
    <strong class={`headline ${tone}`} aria-hidden>
      {headline}
    </strong>
  );
}

export function Verdict(): JSX.Element {
  const [tone, headline, detail] = describe();
  const Icon = ICONS[tone];
  const next = neighbour(1);
  return (
    <div class={`verdict ${tone}`}>
      <Icon />
      <p role="status">
        <strong>{headline}</strong> <span>{detail}</span>
      </p>
      {isBlank.value && (
        <button type="button" onClick={() => (openDialog.value = 'guide')}>
          How to play
        </button>
      )}
      {preview.value?.winsUnderClassic && (
        <button type="button" onClick={() => (rules.value = 'classic')}>
          Use classic
        </button>
      )}
      {preview.value?.solved && next && !isBuilding.value && (
        <button
          type="button"
          onClick={() => {
            openPuzzle(next);
            // This button is about to go, and the focus with it.
            document.querySelector('h1')?.focus();
          }}
        >
          Next level <ArrowRight />
        </button>
      )}
    </div>
  );
}
