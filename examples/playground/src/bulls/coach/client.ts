import type { Position } from '@kit/bulls-solver';
import type { Game } from '@kit/bulls-solver/game';
import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { describeError, notify } from '../../shell/notices.js';
import { connect } from '../../shell/worker.js';
import type { Coach } from './worker.js';

type Question<T> = (coach: Remote<Coach>) => Promise<T>;

const call = connect<Coach>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Whether the last question got no answer. */
export const hasFailed = signal(false);

/** What to show in place of an answer that has not come. */
export function waiting(text: string): string {
  return hasFailed.value ? 'No answer came.' : text;
}

/** A failure is told to the player, and gives no answer. */
export async function askCoach<T>(question: Question<T>): Promise<T | undefined> {
  try {
    const answer = await call(question);
    hasFailed.value = false;
    return answer;
  } catch (error) {
    hasFailed.value = true;
    notify({ topic: 'coach', text: `${describeError(error)} Your game is kept.` });
    return undefined;
  }
}

/** Asks again whenever `inputs` differ as JSON. Until the answer to those comes, there is none. */
export function useAnswer<T>(
  question: Question<T> | false,
  inputs: readonly unknown[],
): T | undefined {
  const key = JSON.stringify([Boolean(question), inputs]);
  const [answer, setAnswer] = useState<{ key: string; value: T | undefined }>();
  useEffect(() => {
    if (!question) return undefined;
    let isWanted = true;
    void askCoach(question).then((value) => {
      if (isWanted) setAnswer({ key, value });
    });
    return () => {
      isWanted = false;
    };
  }, [key]);
  return answer?.key === key ? answer.value : undefined;
}

/** What the coach may know of a game: the replies and the limit, but not the secret. */
export function positionOf(game: Game): Position & Pick<Game, 'maxGuesses'> {
  const { rules, history, maxGuesses } = game;
  return { rules, history, maxGuesses };
}
