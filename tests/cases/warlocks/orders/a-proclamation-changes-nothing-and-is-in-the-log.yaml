game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
orders:
  Ada: |
    say Tremble, Bo!
expect:
  events:
    - {event: Ordered, seat: Ada, order: {order: say, text: 'Tremble, Bo!'}, why: null}
