# An island with only the hares of species.js. The foxes to come are hungry ones, and hunt alone.
preset: empty
seed: 1
width: 20
height: 20
stop: { ticks: 1000 }
species:
  fox: { burnPercent: 12, needsMate: false, seeksMates: false, crowdPerCell: 2, movePercent: 20 }
