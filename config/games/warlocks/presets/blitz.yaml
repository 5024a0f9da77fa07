about: A richer start and at most 16 turns, for one evening

turn_limit: 16
victory:
  provinces: 22
start:
  mana: 15
  nodes: 8
  armies: 2
  improvements: [generator]
base:
  army_limit: 3
  builds: 3
  income: 4
  mana_limit: 20
