game: warlocks
rules:
  chances: {node: 100, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
expect:
  events:
    - {event: NodeAppeared}
