# The default island at 30x10, with no wolves.
seed: 1
width: 30
height: 10
stop: { ticks: 1000 }
species:
  wolf: { startTotal: 0 }
