game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 5}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, improvements: [generator]}
    WH: {owner: Bo, pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H, traits: [alchemist], pay: 3}
orders:
  Bo: |
    move 1 army from WH to H
expect:
  position:
    heroes: {Maya: {employer: Ada, captor: Bo, unpaid: 0}}
    warlocks: {Ada: {mana: 7}, Bo: {mana: 4}}
