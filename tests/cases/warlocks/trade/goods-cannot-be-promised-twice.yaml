game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 5}
    Bo: {tower: LF}
    Cy: {tower: J}
trades:
  - {Ada: {mana: 4}, Bo: {}}
  - {Ada: {mana: 4}, Cy: {}}
expect:
  position:
    warlocks: {Bo: {mana: 6}, Cy: {mana: 2}}
  events:
    - {event: Traded, why: already promised}
