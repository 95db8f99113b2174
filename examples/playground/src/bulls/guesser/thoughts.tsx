import type { Advice } from '@kit/bulls-solver';
import type { OpponentName } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { Select } from '../../shell/controls.js';
import { waiting } from '../coach/client.js';
import { Code, Prose } from '../parts/code.js';
import { LEVELS } from '../parts/fields.js';
import { isWide } from '../parts/hooks.js';
import { SplitChart } from '../review/chart.js';
import type { Guesser } from '../state/guesser.js';
import { choose, settings } from '../state/settings.js';

const NO_GUESS: Partial<Record<Advice['status'], string>> = {
  won: 'That was your secret. Try me with another.',
  contradiction: 'No code fits all your replies, so I have nothing left to guess.',
};

/** The page's level, and why it plays its guess. */
export function Thoughts({ guesser, advice }: { guesser: Guesser; advice?: Advice }): JSX.Element {
  const { rules, round, setup } = guesser;
  const { opponent } = settings.value;
  function pick(chosen: OpponentName): void {
    // A round that was only looked at is saved now, so that it keeps its level.
    guesser.change({});
    choose({ opponent: chosen });
  }
  return (
    <section class="panel stack" aria-labelledby="thoughts">
      <h2 id="thoughts">Your opponent</h2>
      <Select
        caption="My level, and my average in the classic game"
        options={LEVELS}
        value={opponent}
        onChange={pick}
      />
      <p class="muted small">
        {opponent !== round.opponent && <strong>That level plays from my next guess. </strong>}
        {isWide.value &&
          (setup.places
            ? 'Type 2, 1 or 0 for each bull, cow or miss, then Enter. '
            : 'Type the bulls, then the cows, then Enter. ')}
        Press any earlier reply to change it. If one is mistaken, I will help you find it once no
        code fits.
      </p>
      <h3>My reasoning</h3>
      <p>
        {advice?.status === 'open' && (
          <>
            I play <Code code={advice.guess} rules={rules} inline />.{' '}
            <Prose message={advice.reason} rules={rules} />
          </>
        )}
        {advice ? NO_GUESS[advice.status] : waiting('Thinking…')}
      </p>
      {advice?.status === 'open' && advice.remaining > 1 && (
        <SplitChart name="My guess" split={advice} rules={rules} />
      )}
    </section>
  );
}
