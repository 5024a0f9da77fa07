game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 5}
    Bo: {tower: LF}
expect:
  position:
    warlocks: {Ada: {mana: 7}}
