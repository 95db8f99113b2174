- tick: 300
  label: 100 foxes are released
  add: { fox: 100 }
