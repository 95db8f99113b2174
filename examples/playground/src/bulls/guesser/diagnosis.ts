// Which replies are wrong, when no secret fits them all.
import { BullsError, formatReply, score, type Position, type Suspect } from '@kit/bulls-solver';
import { spellCode } from '../setup.js';
import type { Correction } from '../state/guesser.js';

const MAX_OFFERS = 3;

export interface Diagnosis {
  readonly text: string;
  /** The ways out. Each corrects every reply that it must. */
  readonly offers: readonly (readonly Correction[])[];
  /** The turns to point at: only those that the replies or the secret single out. */
  readonly flagged: readonly number[];
}

/** `told` is the player's secret, as far as it is typed. */
export function diagnose(
  position: Position,
  suspects: readonly Suspect[],
  told: string,
): Diagnosis {
  return told.trim().length >= position.rules.length
    ? bySecret(position, told)
    : byReplies(suspects);
}

function byReplies(suspects: readonly Suspect[]): Diagnosis {
  const turns = [...new Set(suspects.map(({ turn }) => turn))];
  const likeliest = suspects.toSorted((a, b) => b.remaining - a.remaining).slice(0, MAX_OFFERS);
  return {
    text: turns.length === 0 ? 'At least two replies are wrong.' : 'Or try a likely fix:',
    offers: likeliest.map((suspect) => [suspect]),
    flagged: turns.length === 1 ? turns : [],
  };
}

function bySecret({ rules, history }: Position, secret: string): Diagnosis {
  try {
    const corrections = history.flatMap(({ guess, reply: given }, index) => {
      const reply = score(spellCode(secret, rules), guess, rules);
      return formatReply(reply) === formatReply(given) ? [] : { turn: index + 1, reply };
    });
    const text = `For that secret, press to fix ${corrections.length > 1 ? 'them all' : 'it'}:`;
    return { text, offers: [corrections], flagged: corrections.map(({ turn }) => turn) };
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    return { text: error.message, offers: [], flagged: [] };
  }
}
