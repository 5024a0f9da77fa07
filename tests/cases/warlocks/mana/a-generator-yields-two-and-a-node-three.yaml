game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [generator]}
    H: {owner: Ada, node: true}
    WH: {improvements: [generator], node: true}
expect:
  position:
    warlocks: {Ada: {mana: 7}}
