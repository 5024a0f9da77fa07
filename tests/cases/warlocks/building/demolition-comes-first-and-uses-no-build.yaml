game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [vault, temple, keep]}
    H: {owner: Ada}
orders:
  Ada: |
    build laboratory in EH
    build vault in H
    demolish temple in EH
expect:
  position:
    provinces:
      EH: {owner: Ada, pieces: {}, improvements: [vault, keep, laboratory]}
      H: {owner: Ada, pieces: {}, improvements: [vault]}
    warlocks: {Ada: {mana: 2}}
