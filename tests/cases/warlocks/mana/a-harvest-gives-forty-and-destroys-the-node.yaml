game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  base:
    mana_limit: 100
position:
  warlocks:
    Ada: {tower: EH, mana: 1}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, node: true}
orders:
  Ada: |
    harvest H
expect:
  position:
    warlocks: {Ada: {mana: 43}}
    provinces: {H: {owner: Ada, pieces: {}, node: false}}
