/** Makes a thing once for each key, so that one signal alone stands for each stored item. */
export function oncePerKey<T>(): (key: string, create: () => T) => T {
  const made = new Map<string, T>();
  return (key, create) => {
    const thing = made.get(key) ?? create();
    made.set(key, thing);
    return thing;
  };
}
