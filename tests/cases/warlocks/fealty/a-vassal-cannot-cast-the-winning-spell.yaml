game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH, school: fire, mana: 25, knows: [magic_3]}
    Bo: {tower: LF}
    Cy: {tower: J}
  lieges: {Ada: Bo}
  provinces:
    H: {owner: Ada}
    LZ: {owner: Ada}
    SZ: {owner: Ada}
orders:
  Ada: cast The Second Sun on H and SZ
expect:
  refused: {Ada: [cast The Second Sun on H and SZ]}
