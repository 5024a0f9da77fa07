about: Five times the research, more gems and more spellcraft, for a war of spells.
start:
  stock: {gems: 600}
  resources: {gems: 3}
  spellcraft: 12
research: {points: 40}
