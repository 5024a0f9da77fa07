game: warlocks
position:
  turn: 10
  warlocks:
    Ada: {tower: K, school: storm, deity: seios, mana: 15, knows: [magic_1], project: library}
    Bo: {tower: LF, school: water}
  provinces:
    K: {pieces: {army: 2, thunderwyrm: 1}, improvements: [temple]}
    NK: {owner: Ada, pieces: {army: 1}, improvements: [generator]}
    WK: {owner: Ada, node: true}
    UK: {owner: Bo, pieces: {army: 1, selkie: 1}, improvements: [laboratory]}
