// What each operation adds to a search's work. One unit is about the time that the machine takes
// over a letter, so a budget of work buys much the same time whichever method spends it. The hot
// loops of the tape, the effects and the beam count their own iterations.

export const COST = {
  /** Tidying a program that may win, and having the judge run it. */
  tidyPerByte: 100,
  judge: 5000,
  judgePerStep: 2,

  /** Starting a run on each evaluator. */
  machineResume: 12,
  tapeRun: 8,
  effectsRun: 30,
  /** A letter of a run that nothing interrupts. */
  straightLetter: 0.7,
  interpreterLetter: 2,

  /** Enumeration. */
  holeChoice: 1,
  wordLetter: 4,
  growthTestPerArgument: 4,
  fractalValue: 4,
  fractalRun: 5,

  /** Sketches. */
  completion: 18,
  sketch: 450,
  readPerByte: 8,

  /** Annealing and guessing. */
  neighbour: 60,
  guess: 400,
  compilePerByte: 5,
  tourPerState: 4,
  contourPerCommand: 20,

  /** Lockstep. */
  skeleton: 150,
  trace: 30,
  lockstepSetup: 600,
  robotsRow: 20,
  robotsWalk: 4,

  /** Routes. */
  fold: 300,
  foldPerPlace: 90,
  vocabulary: 1000,
  phrase: 120,
  distancesPerState: 6,
  beamSetup: 1000,
} as const;
