game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 30}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [vault]}
    H: {owner: Ada, improvements: [vault]}
expect:
  position:
    warlocks: {Ada: {mana: 23}}
