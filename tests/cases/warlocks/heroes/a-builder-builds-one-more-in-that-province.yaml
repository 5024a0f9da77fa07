game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada}
  heroes:
    Maya: {employer: Ada, at: H, traits: [builder]}
orders:
  Ada: |
    build keep in H
    build keep in EH
    build vault in EH
    build temple in EH
expect:
  refused:
    Ada: [{why: 2 improvements a turn}]
  position:
    provinces:
      H: {owner: Ada, pieces: {}, improvements: [keep]}
      EH: {owner: Ada, pieces: {}, improvements: [vault, keep]}
