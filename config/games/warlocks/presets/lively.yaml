about: More Heroes, more Mana Nodes and more Unknowns

chances:
  node: 25
  unknown: 35               # each Summer
  hero: 30
start:
  nodes: 6
