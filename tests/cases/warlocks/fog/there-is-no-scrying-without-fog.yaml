game: warlocks
position:
  warlocks:
    Ada: {tower: EH, mana: 10}
    Bo: {tower: LF}
orders:
  Ada: cast Scry on LF
expect:
  refused: {Ada: [cast Scry on LF]}
  position: {fog: null}
