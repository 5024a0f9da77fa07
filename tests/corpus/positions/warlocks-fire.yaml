game: warlocks
position:
  turn: 6
  warlocks:
    Ada: {tower: EH, school: fire, deity: vutar, mana: 19, project: attunement_1, research: 5, knows: [magic_1]}
    Bo: {tower: LF, school: water}
    Cy: {tower: ST, school: earth}
  provinces:
    EH: {pieces: {army: 1, hellhound: 2}, improvements: [vault]}
    H: {owner: Ada, pieces: {army: 2}, improvements: [keep, laboratory]}
    SZ: {owner: Ada, pieces: {army: 1}, improvements: [temple], node: true}
    NH: {owner: Ada, improvements: [generator]}
    WH: {pieces: {army: 1}}
  heroes:
    Maya: {employer: Ada, at: H, traits: [general], pay: 3}
