// @types/seedrandom covers only the main entry, which is larger and does work at import.
declare module 'seedrandom/lib/tychei.js' {
  export interface TycheiState {
    a: number;
    b: number;
    c: number;
    d: number;
  }

  export interface Tychei {
    /** A number in [0, 1) with 32 random bits. */
    (): number;
    /** A number in [0, 1) with 53 random bits. */
    double(): number;
    int32(): number;
    /** Present only when the generator was made with the `state` option. */
    state(): TycheiState;
  }

  export default function tychei(seed: string, options?: { state?: boolean | TycheiState }): Tychei;
}
