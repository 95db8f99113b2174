# The world of Wolf Sheep Predation. Its wolves, sheep and grass are in species.js.
seed: 1
width: 51
height: 51
wrap: true
neighbours: 8
stop: { ticks: 500 }
plants:
  herb: { enabled: false }
species:
  boa: { startTotal: 0 }
  fox: { startTotal: 0 }
  bear: { startTotal: 0 }
  eagle: { startTotal: 0 }
  horse: { startTotal: 0 }
  deer: { startTotal: 0 }
  rabbit: { startTotal: 0 }
  mouse: { startTotal: 0 }
  goat: { startTotal: 0 }
  boar: { startTotal: 0 }
  buffalo: { startTotal: 0 }
  duck: { startTotal: 0 }
  caterpillar: { startTotal: 0 }
