// What each operation adds to a search's work. One unit is about the time that the machine takes
// over a letter, so a budget of work buys much the same time whichever method spends it. The hot
// loops of the tape, the effects and the beam count their own iterations.

export const COST = {
  /** Tidying a program that may win, and having the judge run it. */
  tidyPerByte: 100,
  judge: 5000,
  judgePerStep: 2,

  /** Starting a run on the tape. */
  tapeRun: 8,
  interpreterLetter: 2,
  stroke: 40,

  /** Enumeration. */
  wordLetter: 4,
  loopLetter: 2,
  growthTestPerArgument: 4,

  /** Growth by description length. */
  effectsSymbol: 0.65,
  startList: 100,
  start: 10,
  rule: 6,
  fullRun: 300,

  /** Sketches. */
  completion: 18,
  sketch: 450,
  compilePerByte: 5,
  readPerByte: 8,

  /** Local search. */
  chain: 100,
  neighbour: 60,
  inference: 100,
  skeleton: 200,

  /** Lockstep. */
  trace: 30,
  lockstepSetup: 600,
  robotsRow: 20,
  robotsWalk: 4,

  /** Routes: drawing an entrant, trying a move, ranking it and keeping it. */
  entrant: 100,
  beamSetup: 1000,
  beamMove: 5,
  beamCandidate: 12,
  beamLine: 25,

  fold: 300,
  foldPerPlace: 90,
} as const;
