- tick: 300
  label: the drought withers half the plants, and slows their growth
  plants: 50
  set: { plants.herb.growthPercent: 10 }
- tick: 400
  label: the rain is back
  set: { plants.herb.growthPercent: 28 }
