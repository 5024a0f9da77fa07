game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
orders:
  Ada: |
    build vault in EH
    build temple in H
    build keep in H
expect:
  refused:
    Ada: [{why: 2 improvements a turn}]
  position:
    provinces:
      EH: {owner: Ada, pieces: {}, improvements: [vault]}
      H: {owner: Ada, pieces: {}, improvements: [temple]}
    warlocks: {Ada: {mana: 2}}
