export { runProofUnit as default } from '@kit/bulls-solver/exact';
