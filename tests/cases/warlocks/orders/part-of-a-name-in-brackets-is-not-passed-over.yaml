game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 10, project: magic_1}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, node: true}
orders:
  Ada: |
    build temple in Heor (East)
    research mysticism (II)
    build vault in Heor (for later)
expect:
  accepted: {Ada: [build vault in Heor]}
  refused:
    Ada: [build temple in Heor (East), research mysticism (II)]
