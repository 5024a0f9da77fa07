game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
  heroes:
    Maya: {at: EH, traits: [loyal, beastmaster, scholar], pay: 9}
orders:
  Ada: |
    hire Maya
expect:
  position:
    warlocks: {Ada: {mana: 3}}
    heroes: {Maya: {employer: Ada}}
