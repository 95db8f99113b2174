// A message is a key and its values, and a table turns the two into words. The English table comes in
// parts, one to a file, so that an app pays only for the parts that it can show.

/** A table, or a part of one: for each key, a function of its values. */
export type Table = Readonly<Record<string, (values: never) => string>>;

/** Any message. It is also how one message holds another, as its `cause`. */
export interface NestedMessage {
  readonly key: string;
  readonly values: object;
  /** The message in English. */
  readonly text: string;
}

/** A table's function gets a `cause` in words; the message holds it as a message. */
type ValuesOf<Entry> = Entry extends (values: infer Values) => string
  ? unknown extends Values
    ? Record<string, never>
    : { readonly [Name in keyof Values]: Name extends 'cause' ? NestedMessage : Values[Name] }
  : never;

/** The messages of a table, with their English. */
type MessageOf<Part, Keys extends keyof Part> = {
  [Key in Keys]: { readonly key: Key; readonly values: ValuesOf<Part[Key]>; readonly text: string };
}[Keys];

/** Makes the function that gives the messages of one part of the English table. */
export function messagesOf<Part extends Table>(
  part: Part,
): <Key extends keyof Part>(key: Key, values: ValuesOf<Part[Key]>) => MessageOf<Part, Key> {
  return (key, values) => {
    const { cause } = values as { cause?: NestedMessage };
    return { key, values, text: part[key]({ ...values, cause: cause?.text } as never) };
  };
}

/** A count and its noun. */
export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}
