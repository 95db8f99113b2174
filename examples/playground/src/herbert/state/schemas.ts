// The pieces that stored data and links have in common.
import { createLevel } from '@kit/herbert-grid';
import * as v from 'valibot';
import { RULES } from '../wording.js';

export const MAX_PROGRAM_LENGTH = 20_000;

export const rulesSchema = v.picklist(RULES);
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const sourceSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_PROGRAM_LENGTH),
  // The editor's line ends, so that its offsets and the parser's agree.
  v.transform((source) => source.replace(/\r{0,2}\n|\r/g, '\n')),
);

/** The schema checks the types, and the package all the rest. */
export const levelSchema = v.pipe(
  v.object({
    rows: v.array(v.string()),
    start: v.object({
      x: v.number(),
      y: v.number(),
      heading: v.picklist(['up', 'right', 'down', 'left']),
    }),
    byteLimit: v.nullable(v.number()),
    points: v.nullable(v.number()),
    title: v.nullable(v.string()),
  }),
  v.transform((setup) => createLevel(setup)),
);
