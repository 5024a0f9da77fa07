game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 25, knows: [magic_3]}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
    LZ: {owner: Ada}
    SZ: {owner: Ada}
orders:
  Ada: cast The Second Sun on Heor and South Zeth
expect:
  winners: []
  position:
    warlocks: {Ada: {ritual: {spell: second_sun, done: 1, sites: [H, SZ]}}}
