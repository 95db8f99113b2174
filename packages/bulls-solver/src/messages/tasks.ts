import { messagesOf } from './wording.js';

/** Evaluations and proofs that are refused, or fail. */
export const TASK_MESSAGES = {
  'strategy-never-wins': ({ name, guesses }: { name: string; guesses: number }) =>
    `Strategy ${name} has not won after ${guesses} guesses.`,
  'callback-failed': ({ given }: { given: string }) => `A callback or a pool failed with ${given}.`,
  'rules-and-position': () => 'Give rules or a position, not both.',
  'most-wins-without-limit': () => 'mostWins needs maxGuesses.',
  'too-many-to-prove': ({ count, limit }: { count: number; limit: number }) =>
    `${count} secrets fit; a proof takes at most ${limit}. Start from a later position.`,
};

export const taskMessage = /* @__PURE__ */ messagesOf(TASK_MESSAGES);
