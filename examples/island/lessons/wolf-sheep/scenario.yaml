- tick: 0
  label: 100 sheep and 50 wolves, on patches drawn at random
  add: { sheep: 100, wolf: 50 }
