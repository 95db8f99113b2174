const split = (text) => text.trim().split(/\s+/);

/** A small word game, with rhymes that are slow to tell apart and with doubled letters. */
export const WORD_GAME = {
  feedback: 'places',
  secrets: split(`
    bake cake fake lake make rake sake take wake ball call fall hall mall tall wall bell fell sell
    tell well bill fill hill kill mill pill will book cook hook look took cool fool pool tool wool
    bear dear fear hear near pear tear wear beat heat meat neat seat east ease else deed need seed
    noon moon soon stop spot post pots tops mess less loss toss that test`),
  guesses: split('calm chef womb whip flew both swim herb lamb fern clot asks'),
};
