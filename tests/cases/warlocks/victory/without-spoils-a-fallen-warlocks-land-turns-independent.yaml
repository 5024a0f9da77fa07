game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  victory: {spoils: false}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    SF: {owner: Ada, pieces: {army: 1}}
    LF: {improvements: [vault]}
    F: {owner: Bo, pieces: {army: 2}, improvements: [temple], node: true}
  heroes:
    Maya: {employer: Bo, at: F}
orders:
  Ada: |
    move 1 army from SF to LF
expect:
  position:
    provinces:
      LF: {owner: Ada, pieces: {army: 1}, improvements: [vault]}
      F: {owner: null, pieces: {}, improvements: [temple], node: true}
    warlocks: {Bo: null}
    heroes: {}
    fallen: {Bo: {turn: 1}}
  winners: []
