// How the player's levels and programs are stored.
import * as v from 'valibot';
import { versioned, type Codec } from '../../shell/codec.js';
import { countSchema, levelSchema, rulesSchema, sourceSchema } from './schemas.js';

export const ownLevelSchema = v.object({
  id: v.pipe(v.string(), v.startsWith('own-')),
  level: levelSchema,
});

export const draftSchema = v.object({
  draft: sourceSchema,
  /** Offsets into the draft. */
  breakpoints: v.array(countSchema),
  /** The program that the draft began as, if that was not the player's own. */
  borrowed: v.nullable(
    v.object({ source: sourceSchema, from: v.picklist(['link', 'solution', 'search']) }),
  ),
});

const winSchema = v.object({
  source: sourceSchema,
  bytes: countSchema,
  /** The rules and the grid's fingerprint when it first won. It may win elsewhere too. */
  rules: rulesSchema,
  grid: v.number(),
});

export const workSchema = v.object({
  ...draftSchema.entries,
  /** The shortest winners: the player's own, and the search's. */
  best: v.array(winSchema),
  found: v.array(winSchema),
});

const workSchema1 = v.pipe(
  v.omit(workSchema, ['borrowed']),
  v.transform((work) => ({ ...work, borrowed: null })),
);

export type OwnLevel = v.InferOutput<typeof ownLevelSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;
export type Borrowed = NonNullable<Draft['borrowed']>;
export type Win = v.InferOutput<typeof winSchema>;
export type Work = v.InferOutput<typeof workSchema>;
/** The work on each level, by its id. */
export type Progress = Partial<Record<string, Work>>;

export const levelsCodec: Codec<readonly OwnLevel[]> = versioned<readonly OwnLevel[]>(
  'kit/herbert-levels',
  1,
  v.array(ownLevelSchema),
);

export const progressCodec: Codec<Progress> = versioned<Progress>(
  'kit/herbert-progress',
  2,
  v.record(v.string(), workSchema),
  { 1: v.record(v.string(), workSchema1) },
);
