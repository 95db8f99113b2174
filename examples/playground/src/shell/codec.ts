import * as v from 'valibot';

/** Turns a value into text and back. `parse` throws on text that it cannot read. */
export interface Codec<T> {
  readonly parse: (text: string) => T;
  readonly format: (value: T) => string;
}

/** Reads data by a schema. A refusal names the place. */
export function parseData<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? 'data'}: ${issue.message.slice(0, 200)}`);
}

const envelope = v.object({ format: v.string(), version: v.number(), data: v.unknown() });

/**
 * JSON of the form `{ format, version, data }`, with `data` checked by a schema. `older` has a
 * schema for each earlier version, which turns its data into today's.
 */
export function versioned<T>(
  format: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
  older: Partial<Record<number, v.GenericSchema<unknown, NoInfer<T>>>> = {},
): Codec<T> {
  return {
    format: (data) => JSON.stringify({ format, version, data }),
    parse(text) {
      const found = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
      if (!found.success || found.output.format !== format) {
        // The JSON parser's own message gives the place.
        const syntax = found.issues?.find(({ type }) => type === 'parse_json')?.received;
        const detail = syntax ? ` The JSON reader says ${syntax}.` : '';
        throw new Error(`It is cut short, or is not ${format} data.${detail}`);
      }
      const reader = found.output.version === version ? schema : older[found.output.version];
      if (!reader) {
        throw new Error(
          `It has version ${found.output.version}; this page reads version ${version}.`,
        );
      }
      return parseData(reader, found.output.data);
    },
  };
}
