game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    raise army
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {army: 1}}}
    warlocks: {Ada: {mana: 2}}
  accepted:
    Ada: [raise army at East Heor]
