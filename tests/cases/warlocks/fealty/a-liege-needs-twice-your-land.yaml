game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    F: {owner: Bo}
    SF: {owner: Bo}
    H: {owner: Ada}
orders:
  Ada: swear fealty to Bo
expect:
  refused: {Ada: [swear fealty to Bo]}
