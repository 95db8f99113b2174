import { type Board, flood } from './board.js';

/**
 * The chance that a blind step among the white pads lands on gray. Where it is low, a chaotic walk
 * can press them all by luck. Where it is high, a program has to follow the figure.
 */
export function grayExposure(board: Board): number {
  const region = [...flood(board, board.pads[0]).keys()];
  const steps = region.flatMap((cell) => [...board.ahead.subarray(4 * cell, 4 * cell + 4)]);
  return steps.filter((state) => board.tiles[state >> 2] === 'gray').length / steps.length;
}
