- tick: 300
  label: 60 wolves are released in the middle
  region: { x: 13, y: 3, width: 4, height: 4 }
  add: { wolf: 60 }
