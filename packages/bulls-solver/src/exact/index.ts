export { createBook } from './book.js';
export { followProof } from './follow.js';
export { prove, type Proof, type ProofOptions, type ProofProgress } from './prove.js';
export type { ProofPool } from './runner.js';
export type { PlayTree } from './tree.js';
export { runProofUnit, type ProofUnit, type ProofUnitResult } from './unit.js';
