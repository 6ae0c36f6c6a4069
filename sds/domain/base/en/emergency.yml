kinds:
  chest:
    patterns: ["(?<!no )chest (pain|hurts)"]
  breathing:
    patterns: ["can't breathe"]
