# The world of Wolf Sheep Predation. Its wolves, sheep and grass are in species.js.
preset: empty
seed: 1
width: 51
height: 51
wrap: true
neighbours: 8
stop: { ticks: 500 }
plants:
  herb: { enabled: false }
