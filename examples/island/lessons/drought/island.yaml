# The default island at 30x10.
seed: 1
width: 30
height: 10
stop: { ticks: 800 }
