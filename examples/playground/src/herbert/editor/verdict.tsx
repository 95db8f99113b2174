// Says in words how the program in the editor fares.
import type { Outcome } from '@kit/herbert-grid';
import { ArrowRight, CircleCheck, Footprints, Info, OctagonAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { count, formatNumber, withCommas } from '../../shell/words.js';
import { Guide } from '../dialogs/guide.js';
import { isBuilding, neighbour, parOf, puzzle } from '../state/library.js';
import { preview, type Outlook } from '../state/preview.js';
import { isBlank, isTemplate, parsed } from '../state/program.js';
import { failure } from '../state/runner.js';
import { openPuzzle, rules } from '../state/session.js';
import { LENDER_NAMES } from '../wording.js';

const ICONS = { idle: Info, partial: Footprints, bad: OctagonAlert, good: CircleCheck };

type Tone = keyof typeof ICONS;
type Words = readonly [tone: Tone, headline: string, detail: string];

const TONES: Readonly<Record<Outcome, Tone>> = {
  solved: 'good',
  finished: 'partial',
  'step-limit': 'partial',
  gray: 'bad',
  overflow: 'bad',
  exhausted: 'bad',
};

const BLANK: Words = [
  'idle',
  'Step on every white pad',
  'Keep off the gray ones. The path shows as you type.',
];

/** What a win is worth on this page, and what is left to aim for. */
function describeWin({ bytes, byteLimit, withinLimit, steps, score, owedTo }: Outlook): string {
  const facts = `${count(steps, 'step')}${score === null ? '' : `, ${count(score, 'point')}`}.`;
  if (owedTo) {
    return `${facts} It began as ${LENDER_NAMES[owedTo.from]}, so it is not kept as your best. Shorten it, or start from an empty editor.`;
  }
  if (!withinLimit) return `${facts} Now try for ${formatNumber(byteLimit ?? 0)}.`;
  const par = parOf(puzzle.value) ?? bytes;
  if (bytes > par) return `${facts} The third star is at ${count(par, 'byte')}.`;
  return bytes < par ? `${facts} That beats our ${formatNumber(par)}!` : facts;
}

function describeRun(run: Outlook): Words {
  const { headline, reason, details, advice } = run.explanation;
  if (run.solved)
    return [run.withinLimit ? 'good' : 'partial', withCommas(headline), describeWin(run)];
  // The board shows the pads that are left.
  const parts = [reason, ...details.filter(({ key }) => key !== 'pads-left'), ...advice];
  return [TONES[run.outcome], withCommas(headline), parts.map(withCommas).join(' ')];
}

function describe(): Words {
  if (isBlank.value) return BLANK;
  if (isTemplate.value) return ['idle', 'A template', '“Find a shorter program” fills in each ?.'];
  if (!parsed.value.program) return ['idle', 'Not ready to run', 'Fix what is underlined.'];
  if (failure.value !== null) return ['bad', 'Could not run the program', failure.value];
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
  function goOn(): void {
    if (next) openPuzzle(next);
    reveal('h1', { focus: true });
  }
  return (
    <div class={`verdict ${tone}`}>
      <Icon />
      <p role="status">
        <strong>{headline}</strong> <span>{detail}</span>
      </p>
      {isBlank.value && <Button onClick={opener(<Guide />)}>How to play</Button>}
      {preview.value?.explanation.advice.some(({ key }) => key === 'wins-if-classic') && (
        <Button onClick={() => (rules.value = 'classic')}>Use classic</Button>
      )}
      {preview.value?.solved && next && !isBuilding.value && (
        <Button once onClick={goOn}>
          Next level <ArrowRight />
        </Button>
      )}
    </div>
  );
}
