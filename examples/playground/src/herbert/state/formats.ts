// The kinds of record that hold the player's levels and programs.
import * as v from 'valibot';
import { collection } from '../../store/browser.js';
import { countSchema, levelSchema, rulesSchema, sourceSchema } from './schemas.js';

const ownLevel = v.object({
  level: levelSchema,
  /** Its place in the list. */
  order: v.number(),
  /** The name of the pack that it came in, and what that pack says of it. */
  pack: v.optional(v.string()),
  hint: v.optional(v.string()),
  solution: v.optional(v.string()),
});

const draft = v.object({
  draft: sourceSchema,
  /** Offsets into the draft. */
  breakpoints: v.array(countSchema),
  /** The program that the draft began as, if that was not the player's own. */
  borrowed: v.nullish(
    v.object({ source: sourceSchema, from: v.picklist(['link', 'solution', 'search']) }),
    null,
  ),
});

const win = v.object({
  /** The level's id. */
  level: v.string(),
  by: v.picklist(['player', 'search']),
  source: sourceSchema,
  bytes: countSchema,
  /** The rules and the grid's fingerprint when it first won. It may win elsewhere too. */
  rules: rulesSchema,
  grid: v.number(),
});

export type Draft = v.InferOutput<typeof draft>;
export type Borrowed = NonNullable<Draft['borrowed']>;
export type Win = v.InferOutput<typeof win>;

/** The key of a level and of its draft is the level's id. */
export const ownLevels = collection({ name: 'herbert/level', schema: ownLevel });
export const drafts = collection({ name: 'herbert/draft', schema: draft });
/** A search extends one record as it improves. Each of the player's bests has its own. */
export const wins = collection({
  name: 'herbert/win',
  schema: win,
  isResult: ({ by }) => by === 'player',
});
