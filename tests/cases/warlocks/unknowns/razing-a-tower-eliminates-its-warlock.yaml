game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  unknowns:
    - {at: H}
  provinces:
    EH: {improvements: [vault]}
expect:
  position:
    provinces: {EH: {owner: null, pieces: {}, improvements: []}}
  winners: [Bo]
  events:
    - {event: Eliminated, seat: Ada, by: null}
