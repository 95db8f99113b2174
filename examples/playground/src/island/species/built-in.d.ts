// Made by scripts/built-in-species.ts.
declare module 'virtual:built-in-species' {
  const modules: Record<string, string>;
  export default modules;
}
