import { getDescription, type GenericSchema } from 'valibot';
import { Document, isMap, isScalar, type YAMLMap } from 'yaml';
import type { IslandSettings } from '../config/config.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { entriesOf, schemaOf } from '../config/schema.js';

const INTRODUCTION = ` An island's settings. Delete any line to get its default.
 A species' settings down to eatsPercent are the classic tables; the rest are this model's own.`;

/** Groups that fit on one line. */
const INLINE = ['eatsPercent', 'habitatPercent', 'eatenByPercent'];
/** Groups whose members are alike, so that only the first is explained. */
const REPEATING = ['plants', 'species'];

function annotate(map: YAMLMap, schema: GenericSchema, explain: boolean, repeating = false): void {
  map.items.forEach(({ key, value }, i) => {
    if (!isScalar(key)) return;
    const name = String(key.value);
    const entry = entriesOf(schema)[name];
    if (explain && !repeating) key.commentBefore = ` ${getDescription(entry) ?? ''}`;
    if (!isMap(value)) return;
    value.flow = INLINE.includes(name);
    if (value.flow) return;
    key.spaceBefore = i > 0;
    annotate(
      value,
      entry,
      explain && (!repeating || i === 0),
      !repeating && REPEATING.includes(name),
    );
  });
}

/** Writes every setting as YAML, with a comment on each. `parseConfig` reads it back. */
export function formatConfig(settings: IslandSettings = {}, options: SpeciesOptions = {}): string {
  const config = resolveConfig(settings, options);
  const document = new Document(config);
  document.commentBefore = INTRODUCTION;
  if (isMap(document.contents)) annotate(document.contents, schemaOf(config), true);
  return document.toString({ lineWidth: 0 });
}
