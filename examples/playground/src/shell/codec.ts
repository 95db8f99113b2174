import * as v from 'valibot';

/** Turns a value into text and back. `parse` throws on text that it cannot read. */
export interface Codec<T> {
  readonly parse: (text: string) => T;
  readonly format: (value: T) => string;
}

const envelope = v.object({ format: v.string(), version: v.number(), data: v.unknown() });

/** JSON of the form `{ format, version, data }`, with `data` checked by a schema. */
export function versioned<T>(
  format: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): Codec<T> {
  return {
    format: (data) => JSON.stringify({ format, version, data }),
    parse(text) {
      const found = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
      if (!found.success || found.output.format !== format) {
        throw new Error(`It is cut short, or is not ${format} data.`);
      }
      if (found.output.version !== version) {
        throw new Error(
          `It has version ${found.output.version}; this page reads version ${version}.`,
        );
      }
      const data = v.safeParse(schema, found.output.data);
      if (data.success) return data.output;
      const [issue] = data.issues;
      throw new Error(`${v.getDotPath(issue) ?? 'data'}: ${issue.message.slice(0, 200)}`);
    },
  };
}
