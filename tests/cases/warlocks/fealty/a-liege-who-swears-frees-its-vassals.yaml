game: warlocks
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  lieges: {Cy: Ada}
  provinces:
    F: {owner: Bo}
orders:
  Ada: swear fealty to Bo
expect:
  position:
    lieges: {Ada: Bo, Cy: null}
