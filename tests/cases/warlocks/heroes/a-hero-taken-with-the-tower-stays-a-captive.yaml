game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    H: {owner: Bo, pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: EH}
orders:
  Bo: |
    move 1 army from H to EH
expect:
  position:
    heroes: {Maya: {captor: Bo}}
    warlocks: {Ada: null}
